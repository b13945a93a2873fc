import type { BuildingId } from '../../rules/content/buildings';
import { EARLY_MODELS } from './early-buildings';
import type { Model } from '../../../../engine/stage/model';
import { LATE_MODELS } from './late-buildings';

export const BUILDING_MODELS: Readonly<Record<BuildingId, () => Model>> = { ...EARLY_MODELS, ...LATE_MODELS };
