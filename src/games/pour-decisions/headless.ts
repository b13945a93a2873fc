import type { CareerGame } from '../../engine/career/career';
import { isUndo } from '../../engine/core/log';
import { Rng } from '../../engine/core/rng';
import type { HeadlessGame } from '../../engine/core/simulation';
import type { Timeline } from '../../engine/core/timeline';
import { bots } from './bots/bots';
import { skillIn } from './bots/skill';
import { career } from './career';
import type { PourDecisions } from './rules/game';
import { rules } from './rules/rules';
import type { State } from './rules/state';

/** A sweep costs as much as ten rounds, so each run contributes one pour, picked at random. */
function skillOfOnePour(timeline: Timeline<PourDecisions>): Record<string, number> {
  const pours = timeline.log.flatMap((entry, position) =>
    !isUndo(entry) && entry.move.type === 'pour' ? [{ position, place: entry.move.vial }] : [],
  );
  const { position, place } = Rng.from(timeline.origin.seed, 'sample').pick(pours);
  return skillIn(timeline.stateAt(position).table, place);
}

function measure({ table: { run } }: State, timeline: Timeline<PourDecisions>): Record<string, number> {
  return {
    ...skillOfOnePour(timeline),
    ...(run.shops > 0 && { buysPerShop: run.purchases / run.shops, rerollsPerShop: run.rerolls / run.shops }),
    bestPour: run.bestPour,
  };
}

export const pourDecisions: HeadlessGame<PourDecisions> & CareerGame<PourDecisions> = {
  rules,
  bots,
  career,
  simSetup: () => ({}),
  measure,
};
