import { meanBy, range } from 'es-toolkit';
import { itemAt } from '../../src/engine/core/arrays';
import { planRuns, playRun } from '../../src/engine/core/simulation';
import { stacks } from '../../src/games/stacks/headless';
import { editions } from '../../src/games/stacks/rules/editions';

/** No level should take nearly this many stacks, so a run without its limit is stopped here. */
const LONGEST_RUN = 100;

/** Stands for the stacks of a run that was lost, so that it sorts after every win. */
export const LOST = 1000;

export function winRate(taken: readonly number[]): number {
  return meanBy(taken, (stacks) => Number(stacks !== LOST));
}

export interface Request {
  readonly level: number;
  readonly bot: string;
  readonly seed: string;
  readonly runs: number;
  /** Plays as if the level had no limit of its own, to find one for it. */
  readonly ignoresLimit?: boolean;
}

/** The stacks that each run took, as `sim` would play it. */
export default function playLevel({ level, bot, seed, runs, ignoresLimit }: Request): number[] {
  const design = itemAt(editions.newest.journey, level - 1);
  const { terms } = design;
  // This process only measures, so it may change its own copy of the content.
  if (ignoresLimit) Object.assign(design, { terms: [terms[0], terms[1], LONGEST_RUN] });
  const plan = planRuns(stacks, { bots: [bot], seed, fields: { mode: 'journey', level } });
  const taken = range(runs).map((run) => {
    const { ending, tally } = playRun(stacks, plan, run).state;
    return ending === 'solved' ? tally.placements : LOST;
  });
  Object.assign(design, { terms });
  return taken;
}
