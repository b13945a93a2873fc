import { BUILDING_IDS, BUILDINGS, EARLY_IDS, LATE_IDS } from '../content/buildings';
import { CLAN_IDS, CLANS } from '../content/clans';
import { EVENT_IDS, EVENTS } from '../content/events';
import { GOAL_IDS, GOALS } from '../content/goals';
import { LANDMARK_IDS, LANDMARKS } from '../content/places';
import { TUNING } from '../content/tuning';
import type { Edition } from './edition';

export const first: Edition = {
  version: 1,
  buildings: BUILDINGS,
  clans: CLANS,
  events: EVENTS,
  goals: GOALS,
  landmarks: LANDMARKS,
  pools: {
    buildings: BUILDING_IDS,
    earlyBuildings: EARLY_IDS,
    lateBuildings: LATE_IDS,
    clans: CLAN_IDS,
    events: EVENT_IDS,
    goals: GOAL_IDS,
    landmarks: LANDMARK_IDS,
  },
  tuning: TUNING,
};
