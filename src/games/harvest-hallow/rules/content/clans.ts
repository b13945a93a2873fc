import { keysOf } from '../../../../engine/core/arrays';
import { goods } from '../goods';
import type { Goods } from '../goods';
import { cardsOf } from './cards';
import type { Card, Powers } from './cards';
import { addsTo, addsToPiles, easesFeasts, rewardsBuilding, saves, yields } from './effects';

export interface ClanCard extends Card, Powers {
  /** Its starting goods, which even out the powers. Coins come with the seat. */
  readonly brings: Goods;
}

export const CLANS = cardsOf<ClanCard>()({
  squirrel: { name: 'Squirrels', brings: goods({ food: 2, wood: 2, stone: 1 }), ...addsToPiles({ food: 1 }) },
  hedgehog: { name: 'Hedgehogs', brings: goods({ food: 2, wood: 2, stone: 1 }), ...easesFeasts(2) },
  fox: { name: 'Foxes', brings: goods({ food: 2, wood: 2, stone: 1, herbs: 1 }), ...yields({ coins: 1 }) },
  rabbit: {
    name: 'Rabbits',
    brings: goods({ food: 2, wood: 2, stone: 1, herbs: 1 }),
    ...addsTo('food', { herbs: 1 }),
  },
  badger: { name: 'Badgers', brings: goods({ wood: 2, stone: 1 }), ...saves({ stone: 1 }) },
  owl: { name: 'Owls', brings: goods({ food: 2, wood: 2, stone: 1 }), ...rewardsBuilding({ coins: 1 }) },
});

export type ClanId = keyof typeof CLANS;
export const CLAN_IDS = keysOf(CLANS);
