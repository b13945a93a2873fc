import { goods, NOTHING } from '../goods';
import type { Goods } from '../goods';
import { cardsOf, idsOf } from './cards';
import type { Card, Powers } from './cards';
import { addsTo, addsToPiles, easesFeasts, rewardsBuilding, saves, yields } from './effects';

interface ClanCard extends Card, Powers {
  /** On top of everyone's starting goods. */
  readonly brings: Goods;
}

export const CLANS = cardsOf<ClanCard>()({
  squirrel: { name: 'Squirrels', brings: goods({ coins: 1 }), ...addsToPiles({ food: 1 }) },
  hedgehog: { name: 'Hedgehogs', brings: NOTHING, ...easesFeasts(2) },
  fox: { name: 'Foxes', brings: goods({ herbs: 1 }), ...yields({ coins: 1 }) },
  rabbit: { name: 'Rabbits', brings: goods({ herbs: 1 }), ...addsTo('food', { herbs: 1 }) },
  badger: { name: 'Badgers', brings: NOTHING, ...saves({ stone: 1 }) },
  owl: { name: 'Owls', brings: NOTHING, ...rewardsBuilding({ coins: 1 }) },
});

export type ClanId = keyof typeof CLANS;
export const CLAN_IDS = idsOf(CLANS);
