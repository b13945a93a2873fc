import * as z from 'zod';
import { storedValue } from '../../../engine/storage/stored-value';
import { BEAKER_IDS } from '../rules/content/beakers';
import { editions } from '../rules/editions';

export const SPEEDS = [1, 2, 4] as const;

export const preferences = storedValue(
  'pour-decisions:preferences',
  z.object({
    speed: z.literal(SPEEDS).default(1),
    labels: z.boolean().default(true),
    isAllOpen: z.boolean().default(false),
    beaker: z.enum(BEAKER_IDS).default('beaker'),
    stake: z.int().min(1).max(editions.newest.stakes.length).default(1),
  }),
);

export function cycleSpeed(): void {
  preferences.update(({ speed }) => ({ speed: SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1 }));
}
