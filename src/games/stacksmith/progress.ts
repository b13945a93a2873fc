import * as z from 'zod';
import { storedValue } from '../../engine/storage/stored-value';
import type { BlueprintId } from './rules/content/blueprints';
import type { DifficultyId } from './rules/content/difficulties';
import { editionOf } from './rules/editions';
import type { Edition } from './rules/editions/edition';
import type { Table } from './rules/state';

/** Both lists hold plain text, so that ids from a later release are kept. */
export const profile = storedValue(
  'stacksmith:profile',
  z.object({ blueprints: z.array(z.string()).default([]), wins: z.array(z.string()).default([]) }),
);

export function lockedBlueprints(edition: Edition, earned = profile.getState().blueprints): BlueprintId[] {
  return edition.pools.blueprints.filter((id) => !earned.includes(id));
}

/** The difficulty that must be won to open this one, or null if it is open. */
export function gateOf(
  edition: Edition,
  difficulty: DifficultyId,
  wins: readonly string[],
): DifficultyId | null {
  const rank = edition.pools.difficulties.indexOf(difficulty);
  const below = edition.pools.difficulties[rank - 1];
  if (!below || rank <= edition.pools.difficulties.indexOf('journeyman')) return null;
  return wins.includes(below) || wins.includes(difficulty) ? null : below;
}

/** Keeps what a run has earned so far, and returns the blueprints that are new. */
export function recordProgress(table: Table): BlueprintId[] {
  const { stats, phase, setup } = table;
  const edition = editionOf(table);
  const earned = lockedBlueprints(edition).filter((id) => edition.blueprints[id].isEarned(stats));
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
