import type { Listing } from '../ui/game/listing';
import { harvestHallow } from './harvest-hallow/listing';
import { stacks } from './stacks/listing';

/** The games on the launcher's shelf. Each is loaded only when it is opened. */
export const catalog: readonly Listing[] = [stacks, harvestHallow];
