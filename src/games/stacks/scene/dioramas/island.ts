import { itemAt } from '../../../../engine/core/arrays';
import { all, post } from '../../../../engine/stage/model';
import type { Model } from '../../../../engine/stage/model';
import { gridOf } from '../../rules/grid';

const GRID = gridOf(37);
const STEP = 0.32;
const DEPTH = 0.7;

export interface Diorama {
  readonly island: Model;
  /** In the order in which they are built. A name fits "You built …". */
  readonly pieces: readonly (readonly [name: string, model: Model])[];
}

export function hexagon(colour: string, radius: number, height: number, taper = 1): Model {
  return post(colour, radius, height, taper, 6).turned(Math.PI / 6);
}

/** The ground of a diorama: 37 columns of tiles, which are named as a board's cells are. */
export class Island {
  private readonly heights: readonly number[];

  /** `picture` has a digit for each cell's height, and `colours` the top of each height. */
  constructor(
    picture: string,
    private readonly colours: readonly string[],
    private readonly rock: string,
  ) {
    this.heights = Array.from(picture.replaceAll(' ', ''), Number);
  }

  get model(): Model {
    const columns = GRID.names.map((name, cell) => {
      const level = itemAt(this.heights, cell);
      const below = DEPTH + level * STEP;
      return this.on(
        name,
        all(
          hexagon(this.rock, 0.96, below - 0.2).up(-below),
          hexagon(itemAt(this.colours, level), 1, 0.2, 0.95).up(-0.2),
        ),
      );
    });
    return all(...columns);
  }

  /** A copy of a model on each of these cells, such as "B2 C3". Further copies are turned, so that they differ. */
  on(names: string, model: Model): Model {
    const copies = names.split(' ').map((name, copy) => {
      const cell = GRID.names.indexOf(name);
      const { q, r } = itemAt(GRID.hexes, cell);
      return model
        .turned(copy * 1.1)
        .at(1.5 * q, itemAt(this.heights, cell) * STEP, Math.sqrt(3) * (r + q / 2));
    });
    return all(...copies);
  }
}
