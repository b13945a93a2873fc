import { itemAt } from '../../../engine/core/arrays';
import { isBossRound } from './content/experiments';
import type { Chemistry } from './sand/chemistry';
import { packGrid } from './sand/grid';
import type { Aim } from './sand/jet';
import { outcomeOf } from './sand/outcome';
import type { Outcome } from './sand/outcome';
import { Pour } from './sand/pour';
import { World } from './sand/world';
import type { ActiveEffects } from './scoring/active-effects';
import { PourFacts } from './scoring/pour-facts';
import { tallyOf } from './scoring/tally';
import type { Bench, Entry, Moment } from './state';

const MAX_OUTCOMES = 4000;

let resting: { readonly grid: string; readonly key: number; readonly world: World } | null = null;
/** What the latest pours were found to do. Bots and previews try the same ones again and again. */
const outcomes = new Map<string, Outcome>();
let scratch: World | null = null;

/** The beaker before a pour, to be read and never changed. Previews and bots ask for the same one many times. */
export function restingWorld({ grid, key }: Pick<Bench, 'grid' | 'key'>, chemistry: Chemistry): World {
  if (resting?.grid !== grid || resting.key !== key || resting.world.chemistry !== chemistry) {
    resting = { grid, key, world: World.from(grid, chemistry, key) };
  }
  return resting.world;
}

/** The circumstances of pouring the vial at a place in the hand. */
export function momentOf(bench: Bench, place: number, { x, tilt }: Aim): Moment {
  const { grid, key, hand, poured, earlier } = bench;
  return {
    grid,
    key,
    vial: itemAt(hand, place),
    aim: { x, tilt },
    poured,
    earlier,
    held: hand.filter((_, other) => other !== place).map(({ material }) => material),
    poursLeft: bench.pours - 1,
    redrawsLeft: bench.redraws,
    isBoss: isBossRound(bench.round),
  };
}

/** A pour that has yet to begin, in `world` or else in a world of its own. */
export function startPour(
  kit: ActiveEffects,
  moment: Moment,
  world = new World(kit.chemistry, moment.key),
): Pour {
  world.restore(restingWorld(moment, kit.chemistry));
  return new Pour(world, kit.jetOf(moment.vial, moment.poured.length), moment.aim);
}

function finishedPour(kit: ActiveEffects, moment: Moment): Pour {
  scratch ??= new World(kit.chemistry, moment.key);
  return startPour(kit, moment, scratch).finish();
}

function entryOf(kit: ActiveEffects, moment: Moment, outcome: Outcome): Entry {
  return { moment, outcome, tally: tallyOf(new PourFacts(kit, moment, outcome)) };
}

/** What a pour would do and score. */
export function tryPour(kit: ActiveEffects, moment: Moment): Entry {
  const jet = kit.jetOf(moment.vial, moment.poured.length);
  const key = JSON.stringify([kit.chemistryKey, moment.key, moment.aim, jet]) + moment.grid;
  const outcome = outcomes.get(key) ?? outcomeOf(finishedPour(kit, moment));
  outcomes.set(key, outcome);
  if (outcomes.size > MAX_OUTCOMES) outcomes.clear();
  return entryOf(kit, moment, outcome);
}

/** The same, with the grid that it leaves. */
export function makePour(kit: ActiveEffects, moment: Moment): { entry: Entry; grid: string } {
  const pour = finishedPour(kit, moment);
  return { entry: entryOf(kit, moment, outcomeOf(pour)), grid: packGrid(pour.world.cells) };
}
