import type { BuildingId } from '../content/buildings';
import type { Building, VillageEvent } from '../content/cards';
import type { ClanCard, ClanId } from '../content/clans';
import type { EventId } from '../content/events';
import type { Goal, GoalId } from '../content/goals';
import type { Landmark, LandmarkId } from '../content/places';
import type { Tuning } from '../content/tuning';

/** Everything that the rules, bots and screens of one rules version draw on. */
export interface Edition {
  readonly version: number;
  readonly buildings: Readonly<Record<BuildingId, Building>>;
  readonly clans: Readonly<Record<ClanId, ClanCard>>;
  readonly events: Readonly<Record<EventId, VillageEvent>>;
  readonly goals: Readonly<Record<GoalId, Goal>>;
  readonly landmarks: Readonly<Record<LandmarkId, Landmark>>;
  /** The ids that can come up, in the order that random draws count on. */
  readonly pools: {
    readonly buildings: readonly BuildingId[];
    readonly earlyBuildings: readonly BuildingId[];
    readonly lateBuildings: readonly BuildingId[];
    readonly clans: readonly ClanId[];
    readonly events: readonly EventId[];
    readonly goals: readonly GoalId[];
    readonly landmarks: readonly LandmarkId[];
  };
  readonly tuning: Tuning;
}
