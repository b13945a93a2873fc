import { BookOpen, FlaskConical, SlidersHorizontal } from 'lucide-react';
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
import { Study } from '../../art/Study';
import { chosenSetup, useCareer } from '../../profile';
import { useEdition } from '../../use-edition';
import { titleOf } from '../words';
import { NewRunDialog } from './NewRunDialog';
import { Toy } from './Toy';

export function Home(): ReactElement {
  const edition = useEdition();
  const game = useGame();
  const { id } = game.rules;
  const save = latestUnfinished(useSaves(id));
  const isTaught = useTutorialSeen(id);
  const setup = chosenSetup(edition, useCareer());
  const [isSettingUp, setSettingUp] = useState(false);

  return (
    <div className="laboratory safe-area relative flex min-h-dvh flex-col overflow-clip">
      <Study />
      <HomeBar />
      <main className="frontispiece">
        <header>
          <h1>Pour Decisions</h1>
          <p>Tip a vial. Start a chain reaction. Count the damage.</p>
        </header>
        <Toy />
        <nav aria-label="Play">
          {save && <ContinueButton save={save} className="col-span-full" />}
          <Button
            data-focus-first
            look={save ? 'plain' : 'primary'}
            className="col-span-full text-[1.25em]"
            onClick={() => startMatch(game, isTaught ? { setup } : game.tutorial)}
          >
            <FlaskConical />
            <span>
              {isTaught ? 'New run' : 'Play'}
              <span className="block text-xs font-semibold">
                {isTaught ? titleOf(edition, setup) : 'Starts with a three-pour lesson'}
              </span>
            </span>
          </Button>
          <Button onClick={() => setSettingUp(true)}>
            <SlidersHorizontal /> Set up a run
          </Button>
          <LinkButton to={`${paths.home(id)}/codex`}>
            <BookOpen /> Codex
          </LinkButton>
        </nav>
      </main>
      {isSettingUp && <NewRunDialog onClose={() => setSettingUp(false)} />}
    </div>
  );
}
