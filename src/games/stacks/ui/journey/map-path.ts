import { paths } from '../../../../ui/routes';

/** The map of a world, counted from 0; without one, of the world that the player has reached. */
export function mapPath(game: string, world?: number): string {
  return `${paths.home(game)}/journey${world === undefined ? '' : `/${world + 1}`}`;
}
