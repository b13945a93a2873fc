import { BookOpen, Globe, Hammer, SlidersHorizontal, Swords, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { Button, LinkButton } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/play/definition';
import { PlayButtons, useFrontPage } from '../../../../ui/play/home/front-page';
import { HomeBar } from '../../../../ui/play/home/HomeBar';
import { startMatch } from '../../../../ui/play/match-actions';
import { paths } from '../../../../ui/routes';
import { ForgeScene } from '../../art/ForgeScene';
import { Foundry } from '../../art/Foundry';
import { Portrait } from '../../art/Portrait';
import { bestText, profile } from '../../progress';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { useChosenSetup } from './chosen-setup';
import { NewRunDialog } from './NewRunDialog';
import { PracticeDialog } from './PracticeDialog';

import { VersusDialog } from './VersusDialog';

const QUICK_PLAY = [
  { mode: 'sprint', name: 'Sprint', about: '40 lines', setup: { mode: 'sprint' } },
  { mode: 'blitz', name: 'Blitz', about: '2 minutes', setup: { mode: 'blitz' } },
  { mode: 'short', name: 'Short', about: 'one fight', setup: { short: true } },
] as const;

export function Home(): ReactElement {
  const edition = useEdition();
  const game = useGame();
  const { id } = game.rules;
  const page = useFrontPage();
  const { difficulty, smith, tier } = useChosenSetup();
  const chosen = [
    edition.smiths[smith].name,
    edition.difficulties[difficulty].name,
    ...(tier > 0 ? [`tier ${tier}`] : []),
  ];
  const earned = useStore(profile);
  const [dialog, open] = useState<'solo' | 'relay' | 'versus' | 'practice' | null>(null);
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
            detail={page.isNewcomer ? 'Starts with a short lesson' : chosen.join(', ')}
            className="col-span-full text-[1.25em] short:[&_.block]:hidden"
            continueClassName="col-span-full"
          />
          <div role="group" aria-label="Quick play" className={css.quickPlay}>
            {QUICK_PLAY.map(({ mode, name, about, setup }) => (
              <Button key={mode} onClick={() => startMatch(game, { setup })}>
                {name} <small>{bestText(mode, earned) ?? about}</small>
              </Button>
            ))}
            <Button onClick={() => open('practice')}>
              Practice <small>any bag</small>
            </Button>
          </div>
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
      {dialog === 'practice' && <PracticeDialog onClose={close} />}
      {dialog === 'versus' && <VersusDialog onClose={close} />}
    </div>
  );
}
