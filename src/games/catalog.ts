import type { Listing } from '../ui/play/listing';
import { harvestHallow } from './harvest-hallow/listing';
import { pourDecisions } from './pour-decisions/listing';
import { royalShowdown } from './royal-showdown/listing';
import { stacks } from './stacks/listing';
import { stacksmith } from './stacksmith/listing';

/** The games on the launcher's shelf. Each is loaded only when it is opened. */
export const catalog: readonly Listing[] = [stacks, stacksmith, royalShowdown, harvestHallow, pourDecisions];
