import { useState } from 'react';
import { playSound } from '../../../../engine/audio/mixer';
import { messageOf } from '../../../../engine/core/errors';
import { sayRefused } from '../../../../ui/feedback/notify';
import { nodeOf, pathTo, ROOT } from '../../formats/tree';
import type { GameTree, NodeId } from '../../formats/tree';
import { judge } from '../../review/judgement';
import type { Judgement } from '../../review/judgement';
import { isFault } from '../../review/verdicts';
import { tryMove } from '../../rules/referee';
import type { BoardMove, Ply } from '../../rules/types';
import { DECLINE, SOLVED } from '../../scene/sounds';
import type { RemoteAnalyst } from '../analyst';
import { soundPly } from '../table/ply-sound';

/** The reader's own moves from a position of the game. */
export interface Trial {
  readonly from: NodeId;
  /** Whether they are looking for something better than the fault that was played there. */
  readonly isPuzzle: boolean;
  readonly steps: readonly Step[];
}

export interface Step {
  readonly ply: Ply;
  /** Null until the engine has answered. */
  readonly judgement: Judgement | null;
}

export interface Trials {
  readonly trial: Trial | null;
  readonly pose: (from: NodeId) => void;
  /** Adds to the present trial, or to the one that is given. */
  readonly play: (move: BoardMove, within?: Trial) => void;
  readonly takeBack: () => void;
  readonly end: () => void;
}

/** Any move made on the board is judged as the game's own moves are. */
export function useTrial(
  tree: GameTree,
  at: NodeId,
  judgements: readonly Judgement[],
  analyst: RemoteAnalyst,
): Trials {
  const [trial, setTrial] = useState<Trial | null>(null);

  /** The game's own move and the review's best keep the scores that they already have. */
  function known({ from, steps }: Trial, ply: Ply): Judgement | undefined {
    const original = steps.length === 0 ? judgements[from] : undefined;
    if (!original) return undefined;
    if (nodeOf(tree, from + 1).ply?.san === ply.san) return original;
    const { assessment, bestLine } = original;
    if (bestLine[0]?.san !== ply.san) return undefined;
    return judge(nodeOf(tree, from), { ...assessment, played: assessment.best });
  }

  async function attempt(before: Trial, move: BoardMove): Promise<void> {
    const plies = [...pathTo(tree, before.from), ...before.steps].flatMap(({ ply }) => ply ?? []);
    const start = nodeOf(tree, ROOT).fen;
    const setting = { fen: plies.at(-1)?.fen ?? start, ply: plies.at(-1) ?? null };
    const ply = tryMove(setting.fen, move);
    if (!ply) return;
    soundPly(ply);
    setTrial({ ...before, steps: [...before.steps, { ply, judgement: null }] });

    const judgement =
      known(before, ply) ??
      judge(setting, await analyst.ask((engine) => engine.assess({ start, plies }, ply)));
    setTrial(
      (now) =>
        now && { ...now, steps: now.steps.map((step) => (step.ply === ply ? { ply, judgement } : step)) },
    );
    if (before.isPuzzle && before.steps.length === 0)
      playSound(isFault(judgement.verdict) ? DECLINE : SOLVED, { delay: 0.15 });
  }

  function takeBack(): void {
    const steps = trial?.steps.slice(0, -1) ?? [];
    const lasts = trial && (steps.length > 0 || (trial.isPuzzle && trial.steps.length > 0));
    setTrial(lasts ? { ...trial, steps } : null);
  }

  return {
    trial,
    pose: (from) => setTrial({ from, isPuzzle: true, steps: [] }),
    play(move, within = trial ?? { from: at, isPuzzle: false, steps: [] }) {
      attempt(within, move).catch((error: unknown) => sayRefused(messageOf(error)));
    },
    takeBack,
    end: () => setTrial(null),
  };
}
