import { BookOpen, Globe, Hammer, SlidersHorizontal, Swords, Users } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { Button, LinkButton } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/play/definition';
import { PlayButtons, useFrontPage } from '../../../../ui/play/home/front-page';
import { HomeBar } from '../../../../ui/play/home/HomeBar';
import { paths } from '../../../../ui/routes';
import { ForgeScene } from '../../art/ForgeScene';
import { Foundry } from '../../art/Foundry';
import { Portrait } from '../../art/Portrait';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { NewRunDialog } from './NewRunDialog';
import { useDifficulty } from './use-difficulty';
import { VersusDialog } from './VersusDialog';

export function Home(): ReactElement {
  const edition = useEdition();
  const game = useGame();
  const { id } = game.rules;
  const page = useFrontPage();
  const difficulty = useDifficulty();
  const [dialog, open] = useState<'solo' | 'relay' | 'versus' | null>(null);
  const close = (): void => open(null);

  return (
    <div className="safe-area relative isolate flex min-h-dvh flex-col overflow-x-clip">
      <Foundry />
      <HomeBar />
      <main className={css.smithy}>
        <header>
          <h1 className={css.engraved}>Stacksmith</h1>
          <p>Every shape is a card. Forge your bag, and outstack the cursecasters.</p>
        </header>
        <div className={css.smithyArt}>
          <Portrait figure="witch" mood="idle" className={`${css.smithyFoe} left-0`} />
          <Portrait figure="imp" mood="idle" className={`${css.smithyFoe} right-0`} />
          <svg aria-hidden viewBox="0 0 400 402" className="relative mx-auto h-full">
            <ForgeScene />
          </svg>
        </div>
        <nav aria-label="Play">
          <PlayButtons
            page={page}
            icon={<Hammer />}
            label={page.isNewcomer ? 'Play' : 'New run'}
            detail={page.isNewcomer ? 'Starts with a short lesson' : edition.difficulties[difficulty].name}
            className="col-span-full text-[1.25em] short:[&_.block]:hidden"
            continueClassName="col-span-full"
          />
          <LinkButton to={paths.online(id)} className="col-span-full">
            <Globe /> Play online
          </LinkButton>
          <Button onClick={() => open('versus')}>
            <Swords /> Versus
          </Button>
          <Button onClick={() => open('relay')}>
            <Users /> Relay for two
          </Button>
          <Button onClick={() => open('solo')}>
            <SlidersHorizontal /> Set up a run
          </Button>
          <LinkButton to={`${paths.home(id)}/library`}>
            <BookOpen /> Library
          </LinkButton>
        </nav>
      </main>
      {dialog === 'solo' && <NewRunDialog players={1} onClose={close} />}
      {dialog === 'relay' && <NewRunDialog players={2} onClose={close} />}
      {dialog === 'versus' && <VersusDialog onClose={close} />}
    </div>
  );
}
