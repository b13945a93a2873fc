import * as z from 'zod';
import { storedValue } from '../../engine/storage/stored-value';

/** Lists hold plain text, so that ids from a later release are kept. */
export const profile = storedValue(
  'pour-decisions:profile',
  z.object({ found: z.array(z.string()).default([]) }),
);

/** Adds to the codex, and returns what is new to it. */
export function discover(keys: readonly string[]): string[] {
  const fresh = [...new Set(keys)].filter((key) => !profile.getState().found.includes(key));
  if (fresh.length > 0) profile.update(({ found }) => ({ found: [...found, ...fresh] }));
  return fresh;
}
