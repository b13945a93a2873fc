import { BookOpen, Globe, Hammer, SlidersHorizontal, Swords, Users } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { Button, LinkButton } from '../../../../ui/controls/Button';
import { ContinueButton } from '../../../../ui/game/ContinueButton';
import { useGame } from '../../../../ui/game/definition';
import { HomeBar } from '../../../../ui/game/HomeBar';
import { startMatch } from '../../../../ui/game/match-actions';
import { useTutorialSeen } from '../../../../ui/game/tutorial';
import { latestUnfinished, useSaves } from '../../../../ui/game/use-saves';
import { paths } from '../../../../ui/routes';
import { ForgeScene } from '../../art/ForgeScene';
import { Foundry } from '../../art/Foundry';
import { Portrait } from '../../art/Portrait';
import { lockedBlueprints } from '../../profile';
import { useEdition } from '../../use-edition';
import { NewRunDialog } from './NewRunDialog';
import { useDifficulty } from './use-difficulty';
import { VersusDialog } from './VersusDialog';
import './home.css';

export function Home(): ReactElement {
  const edition = useEdition();
  const game = useGame();
  const { id } = game.rules;
  const save = latestUnfinished(useSaves(id));
  const isTaught = useTutorialSeen(id);
  const difficulty = useDifficulty();
  const [dialog, open] = useState<'solo' | 'relay' | 'versus' | null>(null);
  const close = (): void => open(null);
  const play = (): void =>
    startMatch(game, isTaught ? { setup: { difficulty, locked: lockedBlueprints(edition) } } : game.tutorial);

  return (
    <div className="safe-area relative isolate flex min-h-dvh flex-col overflow-x-clip">
      <Foundry />
      <HomeBar />
      <main className="smithy">
        <header>
          <h1 className="engraved">Stacksmith</h1>
          <p>Every shape is a card. Forge your bag, and outstack the cursecasters.</p>
        </header>
        <div className="smithy-art">
          <Portrait figure="witch" mood="idle" className="smithy-foe left-0" />
          <Portrait figure="imp" mood="idle" className="smithy-foe right-0" />
          <svg aria-hidden viewBox="0 0 400 402" className="relative mx-auto h-full">
            <ForgeScene />
          </svg>
        </div>
        <nav aria-label="Play">
          {save && <ContinueButton save={save} className="col-span-full" />}
          <Button
            data-focus-first
            look={save ? 'plain' : 'primary'}
            className="col-span-full text-[1.25em]"
            onClick={play}
          >
            <Hammer />
            <span>
              {isTaught ? 'New run' : 'Play'}
              <span className="block text-xs font-semibold short:hidden">
                {isTaught ? edition.difficulties[difficulty].name : 'Starts with a short lesson'}
              </span>
            </span>
          </Button>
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
