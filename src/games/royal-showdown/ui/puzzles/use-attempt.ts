import { union, without } from 'es-toolkit';
import { useRef, useState } from 'react';
import * as z from 'zod';
import { playSound } from '../../../../engine/audio/mixer';
import { messageOf } from '../../../../engine/core/errors';
import { storedValue } from '../../../../engine/storage/stored-value';
import { sayRefused } from '../../../../ui/feedback/notify';
import { isAsGood } from '../../review/verdicts';
import { answerWith, pliesOf } from '../../rules/puzzle-line';
import type { PuzzleLine } from '../../rules/puzzle-line';
import { tryMove } from '../../rules/referee';
import type { BoardMove, Ply } from '../../rules/types';
import { DECLINE, SOLVED } from '../../scene/sounds';
import type { Recall } from '../../training/deck';
import type { RemoteAnalyst } from '../analyst';
import { refutationOf } from './refutation';
import type { Try } from './refutation';

const HINTED_KEPT = 50;
/** The unsolved positions for which a hint was given, so that a reload does not forget it. */
const hinted = storedValue('royal-showdown:hinted', z.object({ fens: z.array(z.string()).default([]) }));

interface Progress {
  /** The right moves so far. */
  readonly plies: readonly Ply[];
  /** How many plies there were once the player had last moved. */
  readonly played: number;
  readonly end: 'solved' | 'shown' | null;
  readonly wrong: Try | null;
  /** For the present move. */
  readonly hints: number;
}

export interface Attempt extends Progress {
  readonly fen: string;
  readonly solution: readonly Ply[];
  readonly play: (move: BoardMove) => void;
  readonly hint: () => void;
  readonly takeBack: () => void;
  readonly reveal: () => void;
}

export interface AttemptRules {
  /** Whether the engine may pass a move that is as good as the solution. */
  readonly acceptsEquals?: boolean;
  /** Told once, at the first miss or else at the solution. */
  readonly onOutcome: (outcome: Recall) => void;
}

/** One go at a line. It opens with the opponent's move, unless it has an odd number of moves. */
export function useAttempt(
  line: PuzzleLine,
  analyst: RemoteAnalyst,
  { acceptsEquals, onOutcome }: AttemptRules,
): Attempt {
  const [solution] = useState(() => pliesOf(line));
  const [now, setNow] = useState<Progress>({
    plies: solution.slice(0, 1 - (solution.length % 2)),
    played: 0,
    end: null,
    wrong: null,
    hints: 0,
  });
  const isTold = useRef(false);
  const { plies } = now;
  const fen = plies.at(-1)?.fen ?? line.fen;

  function tell(outcome: Recall): void {
    if (!isTold.current) onOutcome(outcome);
    isTold.current = true;
    hinted.update(({ fens }) => ({ fens: without(fens, line.fen) }));
  }

  function advance(added: readonly Ply[], isSolved: boolean): void {
    setNow({
      plies: [...plies, ...added],
      played: plies.length + 1,
      end: isSolved ? 'solved' : null,
      wrong: null,
      hints: 0,
    });
    if (!isSolved) return;
    playSound(SOLVED, { delay: 0.15 });
    tell(hinted.getState().fens.includes(line.fen) ? 'hinted' : 'found');
  }

  function miss(): void {
    playSound(DECLINE, { delay: 0.15 });
    tell('forgot');
  }

  async function examine(ply: Ply): Promise<void> {
    const assessment = await analyst.ask((engine) => engine.assess({ start: line.fen, plies }, ply));
    if (acceptsEquals && isAsGood(assessment)) return advance([ply], true);
    if (acceptsEquals) miss();
    const refutation = refutationOf({ fen, ply: plies.at(-1) ?? null }, assessment);
    return setNow((latest) =>
      latest.wrong?.ply === ply ? { ...latest, wrong: { ply, refutation } } : latest,
    );
  }

  function play(move: BoardMove): void {
    const ply = tryMove(fen, move);
    if (!ply || now.end || now.wrong) return;
    const right = answerWith(line, plies.length, ply);
    if (right) return advance(right.plies, right.isSolved);
    setNow({ ...now, played: plies.length + 1, wrong: { ply } });
    if (!acceptsEquals) miss();
    examine(ply).catch((error: unknown) => {
      sayRefused(messageOf(error));
      takeBack();
    });
  }

  function takeBack(): void {
    setNow((latest) => ({ ...latest, played: latest.plies.length, wrong: null }));
  }

  return {
    ...now,
    fen,
    solution,
    play,
    takeBack,
    hint() {
      if (!isTold.current)
        hinted.update(({ fens }) => ({ fens: union(fens, [line.fen]).slice(-HINTED_KEPT) }));
      setNow({ ...now, hints: now.hints + 1 });
    },
    reveal() {
      tell('forgot');
      setNow({ plies: solution, played: plies.length, end: 'shown', wrong: null, hints: 0 });
    },
  };
}
