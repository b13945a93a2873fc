import { keysOf } from '../../../../engine/core/arrays';
import { EARLY_BUILDINGS } from './early-buildings';
import { LATE_BUILDINGS } from './late-buildings';

export const BUILDINGS = { ...EARLY_BUILDINGS, ...LATE_BUILDINGS };

export type BuildingId = keyof typeof BUILDINGS;
export const BUILDING_IDS = keysOf(BUILDINGS);
export const EARLY_IDS: readonly BuildingId[] = keysOf(EARLY_BUILDINGS);
export const LATE_IDS: readonly BuildingId[] = keysOf(LATE_BUILDINGS);
