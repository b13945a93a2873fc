import { mapValues, without } from 'es-toolkit';
import type { BuildingId } from './buildings';
import { BUILDINGS } from './buildings';
import type { Building, Holdings } from './cards';
import type { ClanCard, ClanId } from './clans';
import { FESTIVAL_CLANS } from './clans';
import { opens } from './effects';
import type { EventId } from './events';
import type { Goal, GoalId } from './goals';
import { FESTIVAL_GOALS } from './goals';
import type { LandmarkId } from './places';
import { USUAL_LANDMARK_IDS } from './places';
import { PRIZE_IDS } from './prizes';
import type { PrizeId } from './prizes';
import { SPECIAL_PLACE_IDS } from './special-places';
import type { Tuning } from './tuning';
import type { VillagerId } from './villagers';
import { VILLAGER_IDS } from './villagers';

/** The ids that can come up, in the order that random draws count on. */
export interface Pools {
  readonly buildings: readonly BuildingId[];
  readonly earlyBuildings: readonly BuildingId[];
  readonly lateBuildings: readonly BuildingId[];
  readonly clans: readonly ClanId[];
  readonly events: readonly EventId[];
  readonly goals: readonly GoalId[];
  readonly landmarks: readonly LandmarkId[];
  readonly specialPlaces: readonly LandmarkId[];
  readonly villagers: readonly VillagerId[];
  readonly prizes: readonly PrizeId[];
}

/** How a game differs from the first game. */
export interface Variant {
  readonly buildings?: Readonly<Record<BuildingId, Building>>;
  readonly clans?: Readonly<Record<ClanId, ClanCard>>;
  readonly goals?: Readonly<Record<GoalId, Goal>>;
  readonly pools?: Partial<Pools>;
  readonly tuning?: Partial<Tuning>;
}

/** How the player of a scenario stands. */
export interface Outcome extends Holdings {
  readonly score: number;
  readonly hunger: number;
  readonly hasWon: boolean;
  readonly firstPrizes: number;
  readonly hasMostLanterns: boolean;
}

export interface Scenario extends Variant {
  readonly name: string;
  readonly twist: string;
  readonly clan: ClanId;
  readonly rivals: readonly ('random' | 'greedy' | 'strong')[];
  readonly target: {
    readonly text: string;
    readonly isMet: (outcome: Outcome) => boolean;
    /** The figure to show during play, if the target has one. */
    readonly count?: (outcome: Outcome) => number;
  };
}

const WITH_VILLAGERS = { cardsDealt: 3, cardsAfterFeast: 2 };
const WITH_EVERYTHING = { ...WITH_VILLAGERS, prizesDealt: 3, specialPlacesDealt: 3, hasFinale: true };

/** The special places take the room of the plainest ones, so that there is still too little to go round. */
const FESTIVAL_LANDMARKS = without(USUAL_LANDMARK_IDS, 'hollow', 'dam', 'ring');

/** For the scenarios that come before prizes and lanterns. */
const PLAIN_VILLAGERS = without(
  VILLAGER_IDS,
  ...(['carver', 'crier', 'forager', 'lamplighter', 'stargazer', 'herald', 'mayor'] as const),
);
const PLAIN_PLACES = without(SPECIAL_PLACE_IDS, 'pumpkinField', 'chandlery');

/** A Venue must compete with the special places for its visitors, so each pays a point more. */
function withHigherRent(building: Building): Building {
  if (!building.venue) return building;
  const { place, rent } = building.venue;
  return { ...building, ...opens(building.name, place, { ...rent.goods, points: rent.points + 1 }) };
}

export const FESTIVAL: Variant = {
  buildings: mapValues(BUILDINGS, withHigherRent),
  goals: FESTIVAL_GOALS,
  clans: FESTIVAL_CLANS,
  pools: { landmarks: FESTIVAL_LANDMARKS },
  tuning: WITH_EVERYTHING,
};

export const WIN: Scenario['target'] = { text: 'Win.', isMet: ({ hasWon }) => hasWon };

function reach(needs: number, count: (outcome: Outcome) => number, text: string): Scenario['target'] {
  return { text, count, isMet: (outcome) => count(outcome) >= needs };
}

/** The campaign. The first six each bring one part of the festival. */
export const SCENARIOS: readonly Scenario[] = [
  {
    name: 'New Neighbours',
    twist: 'Villagers have come to the Hallow. You hold three, and draw two after each feast.',
    clan: 'fox',
    rivals: ['random'],
    pools: { villagers: PLAIN_VILLAGERS },
    tuning: WITH_VILLAGERS,
    target: reach(5, ({ villagers }) => villagers, 'Have 5 villagers join you.'),
  },
  {
    name: 'A Roof for Everyone',
    twist: 'You hold seven villagers, and will draw no more. Build the homes that they ask for.',
    clan: 'badger',
    rivals: ['greedy'],
    pools: { villagers: without(PLAIN_VILLAGERS, 'postmistress', 'matchmaker') },
    tuning: { cardsDealt: 7 },
    target: reach(5, ({ housed }) => housed, 'House 5 villagers in buildings.'),
  },
  {
    name: 'The Prize Table',
    twist: 'The villagers are away judging. Four prizes are on show, and the first to earn one scores most.',
    clan: 'squirrel',
    rivals: ['greedy'],
    pools: { prizes: without(PRIZE_IDS, 'fullHouse') },
    tuning: { prizesDealt: 4 },
    target: reach(2, ({ firstPrizes }) => firstPrizes, 'Be first to 2 prizes.'),
  },
  {
    name: 'Strange Paths',
    twist: 'A flood has taken the bridge and the market, and uncovered five special places.',
    clan: 'rabbit',
    rivals: ['greedy'],
    pools: {
      landmarks: without(FESTIVAL_LANDMARKS, 'bridge', 'market'),
      specialPlaces: PLAIN_PLACES,
      villagers: PLAIN_VILLAGERS,
    },
    tuning: { ...WITH_VILLAGERS, specialPlacesDealt: 5 },
    target: reach(100, ({ score }) => score, 'Score 100 points.'),
  },
  {
    name: 'The Old Ways',
    twist: 'Each clan now breaks a rule. The village is crowded, but Badgers can always squeeze in.',
    clan: 'badger',
    rivals: ['greedy', 'greedy', 'random'],
    clans: FESTIVAL_CLANS,
    pools: { landmarks: FESTIVAL_LANDMARKS, villagers: PLAIN_VILLAGERS },
    tuning: WITH_VILLAGERS,
    target: WIN,
  },
  {
    name: 'Hallow’s Eve',
    twist: 'The year ends in a lantern parade, and tonight it is worth double.',
    clan: 'hedgehog',
    rivals: ['greedy', 'greedy'],
    clans: FESTIVAL_CLANS,
    pools: { landmarks: FESTIVAL_LANDMARKS, specialPlaces: ['pumpkinField', 'chandlery', 'coachStop'] },
    tuning: { ...WITH_EVERYTHING, finaleAwards: { 3: [42, 12, 2] } },
    target: {
      text: 'Have the most lanterns, and score 100 points.',
      isMet: ({ hasMostLanterns, score }) => hasMostLanterns && score >= 100,
    },
  },
  {
    ...FESTIVAL,
    name: 'The Lean Year',
    twist: 'Feasts cost 6, 10 and 14 Food, and little but trouble is forecast.',
    clan: 'owl',
    rivals: ['greedy'],
    pools: {
      landmarks: FESTIVAL_LANDMARKS,
      events: [
        'magpies',
        'woodworm',
        'coldSnap',
        'sniffles',
        'pedlar',
        'hungryPilgrim',
        'soupKitchen',
        'riverBarge',
        'rockslide',
        'nightGale',
        'glintingSeam',
      ],
    },
    tuning: { ...WITH_EVERYTHING, feasts: { 2: 6, 4: 10, 6: 14 } },
    target: { text: 'Win, and never go hungry.', isMet: ({ hasWon, hunger }) => hasWon && hunger === 0 },
  },
  {
    ...FESTIVAL,
    name: 'Boom Town',
    twist: 'The whole row changes every round, and late buildings come from round 3. Everyone starts rich.',
    clan: 'fox',
    rivals: ['greedy', 'greedy'],
    tuning: { ...WITH_EVERYTHING, rowTurnover: 5, firstLateRound: 3, startingCoins: { 3: [9, 10, 11] } },
    target: {
      text: 'Win with 10 buildings.',
      count: ({ buildings }) => buildings.length,
      isMet: ({ hasWon, buildings }) => hasWon && buildings.length >= 10,
    },
  },
  {
    ...FESTIVAL,
    name: 'Short of Paws',
    twist: 'Each clan has only two workers, and six cards to make up for it.',
    clan: 'rabbit',
    rivals: ['strong', 'greedy'],
    tuning: { ...WITH_EVERYTHING, workers: 2, cardsDealt: 6, feasts: { 2: 3, 4: 5, 6: 7 } },
    target: WIN,
  },
  {
    ...FESTIVAL,
    name: 'The Great Festival',
    twist: 'Five prizes, four special places, and the two sharpest clans in the wood.',
    clan: 'squirrel',
    rivals: ['strong', 'strong'],
    tuning: { ...WITH_EVERYTHING, prizesDealt: 5, specialPlacesDealt: 4 },
    target: WIN,
  },
];
