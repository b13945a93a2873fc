import { keysOf } from '../../../../engine/core/arrays';
import { cardsOf } from './cards';
import type { Card, Scoring, Tally } from './cards';
import {
  buildingsThat,
  describeScoring,
  DIFFERENT_KINDS,
  FULL_FEASTS,
  ofKind,
  PLACES_VISITED,
} from './tallies';

export type Goal = Card & Scoring;

const MOST_GOAL_POINTS = 12;

function goal(name: string, each: number, tally: Tally): Goal {
  const scoring = { tally, each, most: MOST_GOAL_POINTS };
  return { name, text: describeScoring(scoring), ...scoring };
}

export const GOALS = cardsOf<Goal>()({
  greenThumb: goal('Green Thumb', 4, ofKind('farm')),
  guildmaster: goal('Guildmaster', 3, ofKind('guild')),
  busyPaws: goal('Busy Paws', 4, ofKind('workshop')),
  openDoors: goal('Open Doors', 6, ofKind('venue')),
  longMemory: goal('Long Memory', 4, ofKind('monument')),
  bitOfEverything: goal('A Bit of Everything', 2, DIFFERENT_KINDS),
  townPlanner: goal('Town Planner', 2, {
    noun: 'building you own after the third',
    count: ({ buildings }) => Math.max(0, buildings.length - 3),
  }),
  builtToLast: goal(
    'Built to Last',
    2,
    buildingsThat('building with Stone in its cost', ({ cost }) => cost.stone > 0),
  ),
  heartOfOak: goal(
    'Heart of Oak',
    2,
    buildingsThat('building that costs 2 Wood or more', ({ cost }) => cost.wood >= 2),
  ),
  hedgeWitch: goal(
    'Hedge Witch',
    3,
    buildingsThat('building with Herbs in its cost', ({ cost }) => cost.herbs > 0),
  ),
  fullBellies: goal('Full Bellies', 3, FULL_FEASTS),
  wanderer: goal('Wanderer', 1, PLACES_VISITED),
});

export type GoalId = keyof typeof GOALS;
export const GOAL_IDS = keysOf(GOALS);
