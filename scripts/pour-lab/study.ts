import { keysOf } from '../../src/engine/core/arrays';
import { CATALYST_IDS, CATALYSTS } from '../../src/games/pour-decisions/rules/content/catalysts';
import type { CatalystId } from '../../src/games/pour-decisions/rules/content/catalysts';
import { ARCHETYPES } from '../../src/games/pour-decisions/rules/content/catalysts/catalyst';
import type { Archetype } from '../../src/games/pour-decisions/rules/content/catalysts/catalyst';
import { STAKES } from '../../src/games/pour-decisions/rules/content/stakes';
import type { Lab } from './batches';
import { objectFigures, pairedGain } from './figures';
import type { Estimate } from './figures';
import type { Trial } from './trial';

const RETESTED = 5;

/** How many runs each part of the report plays. */
export interface Sizes {
  readonly runs: number;
  readonly strong: number;
  readonly stakes: number;
  readonly tied: number;
  readonly pairs: number;
}

export interface Study {
  readonly bots: Readonly<Record<'random' | 'greedy' | 'strong', Trial[]>>;
  /** `greedy` on each stake, on the same seeds. */
  readonly stakes: readonly Trial[][];
  readonly tied: ReadonlyMap<Archetype, Trial[]>;
  readonly retests: ReadonlyMap<CatalystId, Estimate>;
}

/** By the low end of the interval, so that a lucky few runs do not put a catalyst on the list. */
function strongestOrdinary(trials: readonly Trial[]): CatalystId[] {
  const floors = new Map(
    objectFigures(trials).map(({ key, effect }) => [key, effect.mean - 1 / Math.sqrt(effect.count)]),
  );
  const floorOf = (id: CatalystId): number => floors.get(`catalyst:${id}`) ?? -1;
  return CATALYST_IDS.filter((id) => ['common', 'uncommon'].includes(CATALYSTS[id].rarity))
    .sort((a, b) => floorOf(b) - floorOf(a))
    .slice(0, RETESTED);
}

export async function conductStudy(lab: Lab, seed: string, sizes: Sizes): Promise<Study> {
  const random = await lab.play({ bot: 'random', seed }, sizes.runs);
  const greedy = await lab.play({ bot: 'greedy', seed }, sizes.runs);
  const strong = await lab.play({ bot: 'strong', seed }, sizes.strong);

  const stakes = [await lab.play({ bot: 'greedy', seed }, sizes.stakes)];
  for (let stake = 2; stake <= STAKES.length; stake++) {
    stakes.push(await lab.play({ bot: 'greedy', seed, setup: { stake } }, sizes.stakes));
  }

  const tied = new Map<Archetype, Trial[]>();
  for (const archetype of keysOf(ARCHETYPES))
    tied.set(archetype, await lab.play({ bot: `greedy-${archetype}`, seed }, sizes.tied));

  const fresh = { bot: 'greedy', seed: `${seed} retest` };
  const passing = await lab.play(fresh, sizes.pairs);
  const retests = new Map<CatalystId, Estimate>();
  for (const forced of strongestOrdinary(greedy)) {
    const buying = await lab.play({ ...fresh, forced }, sizes.pairs);
    const couldBuy = (_: Trial, run: number): boolean => buying[run]?.wasForced ?? false;
    retests.set(forced, pairedGain(buying.filter(couldBuy), passing.filter(couldBuy)));
  }
  return { bots: { random, greedy, strong }, stakes, tied, retests };
}
