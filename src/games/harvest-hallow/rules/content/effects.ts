import { countOf, describe, describeAmount, goods, GOOD_NAMES } from '../goods';
import type { Good, Goods } from '../goods';
import type { Building, Place, Powers, Reward, Tally } from './cards';
import { describePoints, describeScoring } from './tallies';

// Each of these writes an effect and its text from the same numbers, to be spread into a card.

type Worded<Effect> = Effect & { readonly text: string };
type RewardParts = Partial<Goods> & { readonly points?: number };

export function describeReward(reward: Reward): string {
  if (reward.points === 0) return describe(reward.goods);
  const points = describePoints(reward.points);
  return countOf(reward.goods) === 0 ? points : `${describe(reward.goods)} and ${points}`;
}

function rewardOf(parts: RewardParts): Reward {
  return { goods: goods(parts), points: parts.points ?? 0 };
}

export function yields(parts: Partial<Goods>): Worded<Powers> {
  const income = goods(parts);
  return { income, text: `Gain ${describe(income)} after each round.` };
}

export function saves(parts: Partial<Goods>): Worded<Powers> {
  const discount = goods(parts);
  return { discount, text: `Buildings cost ${describe(discount)} less.` };
}

export function rewardsBuilding(parts: Partial<Goods>): Worded<Powers> {
  const afterBuilding = goods(parts);
  return { afterBuilding, text: `Gain ${describe(afterBuilding)} each time you build.` };
}

export function easesFeasts(feastRelief: number): Worded<Powers> {
  return { feastRelief, text: `Each feast costs ${describeAmount(feastRelief, 'food')} less.` };
}

export function addsTo(good: Good, parts: Partial<Goods>): Worded<Powers> {
  const bonus = goods(parts);
  return {
    bonusAt: (_, given) => (given[good] > 0 ? bonus : null),
    text: `Places that give ${GOOD_NAMES[good]} add ${describe(bonus)}.`,
  };
}

export function addsToPiles(parts: Partial<Goods>): Worded<Powers> {
  const bonus = goods(parts);
  return {
    bonusAt: (place) => (place.piles ? bonus : null),
    text: `Gain ${describe(bonus)} each time you take a pile.`,
  };
}

export function turns(from: Partial<Goods>, into: RewardParts): Worded<Pick<Building, 'recipe'>> {
  const recipe = { pay: goods(from), reward: rewardOf(into) };
  return {
    recipe,
    text: `Once a round, turn ${describe(recipe.pay)} into ${describeReward(recipe.reward)}.`,
  };
}

export function scores(each: number, tally: Tally, most: number): Worded<Pick<Building, 'bonus'>> {
  const bonus = { tally, each, most };
  return { bonus, text: describeScoring(bonus) };
}

export function opens(
  name: string,
  place: Omit<Place, 'name'>,
  rentParts: RewardParts,
): Worded<Pick<Building, 'name' | 'kind' | 'venue'>> {
  const rent = rewardOf(rentParts);
  const text = `New place. ${place.text} Each visit pays you ${describeReward(rent)}.`;
  return { name, kind: 'venue', venue: { place: { name, ...place }, rent }, text };
}

export function gives(parts: Partial<Goods>): Omit<Place, 'name'> {
  const given = goods(parts);
  return { gives: given, text: `Take ${describe(given)}.` };
}

export function piles(parts: Partial<Goods>): Omit<Place, 'name'> {
  const growth = goods(parts);
  return { piles: growth, text: `Take the whole pile. It grows by ${describe(growth)} each round.` };
}

export function offersAny(limit: number): Omit<Place, 'name'> {
  return { stall: { limit, isMarket: false }, text: `Take any ${limit} goods but Coins.` };
}

export function buildsFor(parts: Partial<Goods>): Omit<Place, 'name'> {
  const discount = goods(parts);
  return { site: { discount }, text: `Build for ${describe(discount)} less.` };
}
