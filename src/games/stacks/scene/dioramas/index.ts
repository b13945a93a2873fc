import { CLOCK_TOWER } from './clock-tower';
import { DESERT } from './desert';
import { GLACIER } from './glacier';
import { HARBOUR } from './harbour';
import type { Diorama } from './island';
import { MEADOW } from './meadow';
import { VOLCANO } from './volcano';

export const DIORAMAS: readonly Diorama[] = [MEADOW, HARBOUR, GLACIER, DESERT, VOLCANO, CLOCK_TOWER];
