import { range } from 'es-toolkit';
import { itemAt, keysOf } from '../../src/engine/core/arrays';
import { CATALYSTS } from '../../src/games/pour-decisions/rules/content/catalysts';
import type { CatalystId } from '../../src/games/pour-decisions/rules/content/catalysts';
import { ARCHETYPES } from '../../src/games/pour-decisions/rules/content/catalysts/catalyst';
import type { Archetype } from '../../src/games/pour-decisions/rules/content/catalysts/catalyst';
import { STAKES } from '../../src/games/pour-decisions/rules/content/stakes';
import { editions } from '../../src/games/pour-decisions/rules/editions';
import type { Lab } from './batches';
import { objectFigures, pairedGain } from './figures';
import type { Estimate } from './figures';
import type { Trial } from './trial';

const RETESTED = 5;

/** How many runs each part of the report plays. */
export interface Sizes {
  readonly runs: number;
  readonly strong: number;
  readonly tied: number;
  readonly pairs: number;
}

export interface Study {
  readonly bots: Readonly<Record<'random' | 'novice' | 'greedy' | 'strong', Trial[]>>;
  readonly tied: ReadonlyMap<Archetype, Trial[]>;
  readonly retests: ReadonlyMap<CatalystId, Estimate>;
}

/** By the low end of the interval, so that a lucky few runs do not put a catalyst on the list. */
function strongestOrdinary(trials: readonly Trial[]): CatalystId[] {
  const floors = new Map(
    objectFigures(trials).map(({ key, effect }) => [key, effect.mean - 1 / Math.sqrt(effect.count)]),
  );
  const floorOf = (id: CatalystId): number => floors.get(`catalyst:${id}`) ?? -1;
  return editions.newest.pools.catalysts
    .filter((id) => ['common', 'uncommon'].includes(CATALYSTS[id].rarity))
    .sort((a, b) => floorOf(b) - floorOf(a))
    .slice(0, RETESTED);
}

async function retest(lab: Lab, seed: string, ids: CatalystId[], pairs: number): Promise<Study['retests']> {
  const fresh = { bot: 'greedy', seed: `${seed} retest` };
  const [passing = [], ...buyings] = await lab.play(
    [fresh, ...ids.map((forced) => ({ ...fresh, forced }))],
    pairs,
  );
  return new Map(
    buyings.map((buying, index) => {
      const couldBuy = (_: Trial, run: number): boolean => itemAt(buying, run).wasForced;
      return [itemAt(ids, index), pairedGain(buying.filter(couldBuy), passing.filter(couldBuy))];
    }),
  );
}

export async function conductStudy(lab: Lab, seed: string, sizes: Sizes): Promise<Study> {
  // Each of these is played alone, so that its processor time is its own.
  const random = await lab.playOne({ bot: 'random', seed }, sizes.runs);
  const novice = await lab.playOne({ bot: 'novice', seed }, sizes.runs);
  const greedy = await lab.playOne({ bot: 'greedy', seed }, sizes.runs);
  const strong = await lab.playOne({ bot: 'strong', seed }, sizes.strong);
  const retests = await retest(lab, seed, strongestOrdinary(greedy), sizes.pairs);

  const archetypes = keysOf(ARCHETYPES);
  const tiedBots = archetypes.map((archetype) => ({ bot: `greedy-${archetype}`, seed }));
  const tiedRuns = await lab.play(tiedBots, sizes.tied);
  const tied = new Map(archetypes.map((archetype, index) => [archetype, itemAt(tiedRuns, index)]));
  return { bots: { random, novice, greedy, strong }, tied, retests };
}

/** `strong` on each stake, on the same seeds. */
export function playStakes(lab: Lab, seed: string, runs: number): Promise<Trial[][]> {
  const higher = range(2, STAKES.length + 1).map((stake) => ({ bot: 'strong', seed, setup: { stake } }));
  return lab.play([{ bot: 'strong', seed }, ...higher], runs);
}
