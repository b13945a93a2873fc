import {
  BookOpen,
  FlaskConical,
  Paintbrush,
  Puzzle as PuzzleIcon,
  SlidersHorizontal,
  Timer,
} from 'lucide-react';
import { type ReactElement } from 'react';
import { useEffect, useState } from 'react';
import { Button, LinkButton } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/play/definition';
import { PlayButtons, useFrontPage } from '../../../../ui/play/home/front-page';
import { HomeBar } from '../../../../ui/play/home/HomeBar';
import { startMatch } from '../../../../ui/play/match-actions';
import { Study } from '../../art/Study';
import { chosenSetup, useCareer } from '../../progress';
import { Deferred, prefetch } from '../deferred/Deferred';
import { pages } from '../links';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { titleOf } from '../words';
import { Toy } from './Toy';

export function Home(): ReactElement {
  const edition = useEdition();
  const game = useGame();
  const page = useFrontPage();
  const setup = chosenSetup(edition, useCareer());
  const [isSettingUp, setSettingUp] = useState(false);
  const close = (): void => setSettingUp(false);
  useEffect(prefetch, []);

  return (
    <div className={`${css.laboratory} safe-area relative flex min-h-dvh flex-col overflow-clip`}>
      <Study />
      <HomeBar />
      <main className={css.frontispiece}>
        <header>
          <h1>Pour Decisions</h1>
          <p>Tip a vial. Start a chain reaction. Count the damage.</p>
        </header>
        <Toy />
        <nav aria-label="Play">
          <PlayButtons
            page={page}
            icon={<FlaskConical />}
            label={page.isNewcomer ? 'Play' : 'New run'}
            detail={page.isNewcomer ? 'Starts with a three-pour lesson' : titleOf(edition, setup)}
            className="col-span-full text-[1.25em]"
            continueClassName="col-span-full"
          />
          <Button onClick={() => setSettingUp(true)}>
            <SlidersHorizontal /> Set up a run
          </Button>
          <Button onClick={() => startMatch(game, { setup: { short: true } })}>
            <Timer /> Short game
          </Button>
          <LinkButton to={pages.puzzles}>
            <PuzzleIcon /> Puzzles
          </LinkButton>
          <LinkButton to={pages.sandbox}>
            <Paintbrush /> Sandbox
          </LinkButton>
          <LinkButton to={pages.codex} className="col-span-full">
            <BookOpen /> Codex
          </LinkButton>
        </nav>
      </main>
      {isSettingUp && (
        <Deferred onClose={close}>{({ NewRunDialog }) => <NewRunDialog onClose={close} />}</Deferred>
      )}
    </div>
  );
}
