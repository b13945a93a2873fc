import { BookOpen, Hammer, SlidersHorizontal, Users } from 'lucide-react';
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
import { DIFFICULTIES } from '../../rules/content/difficulties';
import { NewRunDialog } from './NewRunDialog';
import { useDifficulty } from './use-difficulty';
import './home.css';

export function Home(): ReactElement {
  const game = useGame();
  const { id } = game.rules;
  const save = latestUnfinished(useSaves(id));
  const isTaught = useTutorialSeen(id);
  const difficulty = useDifficulty();
  const [players, setPlayers] = useState<number | null>(null);
  const play = (): void =>
    startMatch(game, isTaught ? { setup: { difficulty, locked: lockedBlueprints() } } : game.tutorial);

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
          <Portrait enemy="witch" mood="idle" className="smithy-foe left-0" />
          <Portrait enemy="imp" mood="idle" className="smithy-foe right-0" />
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
              <span className="block text-xs font-semibold">
                {isTaught ? DIFFICULTIES[difficulty].name : 'Starts with a short lesson'}
              </span>
            </span>
          </Button>
          <Button onClick={() => setPlayers(1)}>
            <SlidersHorizontal /> Set up a run
          </Button>
          <Button onClick={() => setPlayers(2)}>
            <Users /> Relay for two
          </Button>
          <LinkButton to={`${paths.home(id)}/library`} className="col-span-full">
            <BookOpen /> Library and blueprints
          </LinkButton>
        </nav>
      </main>
      {players !== null && <NewRunDialog players={players} onClose={() => setPlayers(null)} />}
    </div>
  );
}
