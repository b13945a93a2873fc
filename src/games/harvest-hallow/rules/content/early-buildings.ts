import { goods } from '../goods';
import { cardsOf } from './cards';
import type { Building } from './cards';
import {
  addsToPiles,
  buildsFor,
  easesFeasts,
  gives,
  offersAny,
  opens,
  rewardsBuilding,
  saves,
  turns,
  yields,
} from './effects';

/** Worth few points, but each repays its cost in two or three rounds. */
export const EARLY_BUILDINGS = cardsOf<Building>()({
  berryPatch: {
    name: 'Berry Patch',
    kind: 'farm',
    cost: goods({ wood: 3, herbs: 2 }),
    points: 1,
    ...yields({ food: 2 }),
  },
  woodshed: {
    name: 'Woodshed',
    kind: 'farm',
    cost: goods({ food: 2, stone: 3 }),
    points: 1,
    ...yields({ wood: 2 }),
  },
  stonePit: {
    name: 'Stone Pit',
    kind: 'farm',
    cost: goods({ wood: 5 }),
    points: 1,
    ...yields({ stone: 1, coins: 1 }),
  },
  dryingLoft: {
    name: 'Drying Loft',
    kind: 'farm',
    cost: goods({ wood: 3, stone: 2 }),
    points: 1,
    ...yields({ food: 1, herbs: 1 }),
  },
  beehives: {
    name: 'Beehives',
    kind: 'farm',
    cost: goods({ wood: 2, herbs: 2, coins: 1 }),
    points: 2,
    ...yields({ food: 1, coins: 1 }),
  },
  dovecote: {
    name: 'Dovecote',
    kind: 'farm',
    cost: goods({ food: 1, wood: 2, stone: 2 }),
    points: 2,
    ...yields({ coins: 2 }),
  },
  sawmill: {
    name: 'Sawmill',
    kind: 'guild',
    cost: goods({ stone: 3, coins: 2 }),
    points: 1,
    ...saves({ wood: 2 }),
  },
  stonecutter: {
    name: 'Stonecutter',
    kind: 'guild',
    cost: goods({ wood: 3, herbs: 2 }),
    points: 1,
    ...saves({ stone: 2 }),
  },
  surveyor: {
    name: 'Surveyor’s Hut',
    kind: 'guild',
    cost: goods({ wood: 3, stone: 2 }),
    points: 1,
    ...rewardsBuilding({ food: 1, coins: 1 }),
  },
  rootCellar: {
    name: 'Root Cellar',
    kind: 'guild',
    cost: goods({ wood: 2, stone: 2 }),
    points: 2,
    ...easesFeasts(2),
  },
  weaver: {
    name: 'Basket Weaver',
    kind: 'guild',
    cost: goods({ wood: 2, herbs: 2 }),
    points: 2,
    ...addsToPiles({ coins: 2 }),
  },
  bakery: {
    name: 'Bakery',
    kind: 'workshop',
    cost: goods({ wood: 2, stone: 2 }),
    points: 3,
    ...turns({ wood: 1 }, { food: 2, coins: 1 }),
  },
  kiln: {
    name: 'Charcoal Kiln',
    kind: 'workshop',
    cost: goods({ food: 1, stone: 3 }),
    points: 2,
    ...turns({ wood: 1 }, { coins: 2, points: 1 }),
  },
  teaHouse: {
    name: 'Tea House',
    kind: 'workshop',
    cost: goods({ wood: 2, coins: 2 }),
    points: 3,
    ...turns({ herbs: 1 }, { points: 2 }),
  },
  pottery: {
    name: 'Pottery',
    kind: 'workshop',
    cost: goods({ food: 1, wood: 3 }),
    points: 3,
    ...turns({ stone: 1 }, { coins: 2, points: 1 }),
  },
  windmill: {
    cost: goods({ wood: 2, stone: 2 }),
    points: 3,
    ...opens('Windmill', gives({ food: 4 }), { food: 1 }),
  },
  forester: {
    cost: goods({ wood: 2, herbs: 1, coins: 1 }),
    points: 3,
    ...opens('Forester’s Cabin', gives({ wood: 2, stone: 1 }), { wood: 1 }),
  },
  tradingPost: {
    cost: goods({ wood: 3, coins: 2 }),
    points: 4,
    ...opens('Trading Post', offersAny(2), { coins: 2 }),
  },
  tinker: {
    cost: goods({ wood: 3, herbs: 2 }),
    points: 3,
    ...opens('Tinker’s Wagon', buildsFor({ herbs: 1 }), { coins: 2 }),
  },
});
