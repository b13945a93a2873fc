import * as z from 'zod';
import { storedValue } from '../../engine/storage/stored-value';
import { BLUEPRINT_IDS, BLUEPRINTS } from './rules/content/blueprints';
import type { BlueprintId } from './rules/content/blueprints';
import { DIFFICULTY_IDS } from './rules/content/difficulties';
import type { DifficultyId } from './rules/content/difficulties';
import type { Table } from './rules/state';

/** Both lists hold plain text, so that ids from a later release are kept. */
export const profile = storedValue(
  'stacksmith:profile',
  z.object({ blueprints: z.array(z.string()).default([]), wins: z.array(z.string()).default([]) }),
);

export function lockedBlueprints(earned = profile.getState().blueprints): BlueprintId[] {
  return BLUEPRINT_IDS.filter((id) => !earned.includes(id));
}

/** The difficulty that must be won to open this one, or null if it is open. */
export function gateOf(difficulty: DifficultyId, wins: readonly string[]): DifficultyId | null {
  const rank = DIFFICULTY_IDS.indexOf(difficulty);
  const below = DIFFICULTY_IDS[rank - 1];
  if (!below || rank <= DIFFICULTY_IDS.indexOf('journeyman')) return null;
  return wins.includes(below) || wins.includes(difficulty) ? null : below;
}

/** Keeps what a run has earned so far, and returns the blueprints that are new. */
export function recordProgress({ stats, phase, setup }: Table): BlueprintId[] {
  const earned = lockedBlueprints().filter((id) => BLUEPRINTS[id].isEarned(stats));
  const isNewWin =
    phase.kind === 'over' && !phase.defeat && !profile.getState().wins.includes(setup.difficulty);
  if (earned.length > 0 || isNewWin) {
    profile.update(({ blueprints, wins }) => ({
      blueprints: [...blueprints, ...earned],
      wins: isNewWin ? [...wins, setup.difficulty] : wins,
    }));
  }
  return earned;
}
