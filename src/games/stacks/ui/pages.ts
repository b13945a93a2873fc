import type { LevelsPage } from '../../../ui/play/definition';
import { paths } from '../../../ui/routes';
import { worldNumberOf } from '../art/worlds';
import { rules } from '../rules/rules';
import type { Setup } from '../rules/setup';

export const PUZZLES_PATH = `${paths.home(rules.id)}/puzzles`;
export const EDIT_PATH = `${paths.home(rules.id)}/edit`;

/** The map of a world, counted from 0; without one, of the world that the player has reached. */
export function mapPath(world?: number): string {
  return `${paths.home(rules.id)}/journey${world === undefined ? '' : `/${world + 1}`}`;
}

export function levelsPageFor(setup: Setup): LevelsPage | undefined {
  if (setup.mode === 'puzzle') return { label: 'Puzzles', path: PUZZLES_PATH };
  const world = worldNumberOf({ setup, level: setup.level ?? 1 });
  return world === null ? undefined : { label: 'Map', path: mapPath(world) };
}
