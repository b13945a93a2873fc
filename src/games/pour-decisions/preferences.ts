import * as z from 'zod';
import { storedValue } from '../../engine/storage/stored-value';

export const SPEEDS = [1, 2, 4] as const;

export const preferences = storedValue(
  'pour-decisions:preferences',
  z.object({ speed: z.literal(SPEEDS).default(1), labels: z.boolean().default(true) }),
);

export function cycleSpeed(): void {
  preferences.update(({ speed }) => ({ speed: SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1 }));
}
