import { RotateCcw, Undo2 } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/play/definition';
import { playAgain } from '../../../../ui/play/match-actions';
import { PlayersOnly } from '../../../../ui/play/PlayersOnly';
import css from '../styles/index.module.css';
import { takeBack } from '../take-back';
import { useRun } from '../use-run';

/** Takes the place of the hand when a puzzle's pours have run out, so that the mistake stays in view. */
export function PuzzleMissed(): ReactElement {
  const game = useGame();
  const { match } = useRun();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <section aria-label="Not quite" className={`${css.missed} ${css.paper}`}>
      <h3>Not quite: the pours ran out.</h3>
      <PlayersOnly>
        <Button onClick={() => playAgain(game, match)}>
          <RotateCcw /> Start again
        </Button>
        <Button ref={button} look="primary" onClick={() => takeBack(match)}>
          <Undo2 /> Take back a pour
        </Button>
      </PlayersOnly>
    </section>
  );
}
