import { itemAt } from '../../../../engine/core/arrays';
import { all, around, ball, box, cone, dome, lump, post, repeat } from '../../../../engine/stage/model';
import type { Model } from '../../../../engine/stage/model';
import { LEAVES, PAINT } from './paint';

export function foliage(radius: number, shade = 0): Model {
  return ball(itemAt(LEAVES, shade % LEAVES.length), radius).with({ sway: 1, turns: true, mottle: 0.22 });
}

export function tree(shade = 0): Model {
  return all(
    post(PAINT.bark, 0.17, 1.1, 0.6, 6),
    foliage(0.68, shade).up(1.5),
    foliage(0.46, shade).at(0.48, 1.15, 0.15),
    foliage(0.42, shade).at(-0.45, 1.2, 0.12),
  );
}

export function pine(): Model {
  return all(
    post(PAINT.bark, 0.13, 0.5),
    repeat(3, (tier) =>
      cone(PAINT.pine, 0.72 - tier * 0.17, 0.95, 7)
        .up(0.4 + tier * 0.52)
        .turned(tier)
        .with({ sway: 0.4 + tier * 0.4, mottle: 0.25 }),
    ),
  );
}

export function bush(colour: string = PAINT.moss, berries?: string): Model {
  const leaves = all(ball(colour, 0.34).up(0.24), lump(colour, 0.24).at(0.3, 0.16, 0.08)).with({
    sway: 0.4,
    mottle: 0.25,
  });
  if (!berries) return leaves;
  return all(
    leaves,
    around(6, 0.28, (index) => ball(berries, 0.075).up(0.3 + (index % 2) * 0.16)).with({ shedsSnow: true }),
  );
}

export function rock(radius: number, colour: string = PAINT.stone): Model {
  return lump(colour, radius)
    .turned(radius * 40)
    .scaled(1, 0.8, 1)
    .up(radius * 0.4)
    .with({ mottle: 0.16 });
}

export function toadstool(colour: string = PAINT.red): Model {
  const spots = all(
    around(5, 0.2, () => ball(PAINT.white, 0.055).up(0.45)),
    ball(PAINT.white, 0.06).up(0.52),
  );
  return all(
    post(PAINT.white, 0.11, 0.34, 0.75),
    all(dome(colour, 0.32, 0.24).up(0.3), spots).with({ shedsSnow: true }),
  );
}

export function pumpkin(): Model {
  return all(ball(PAINT.orange, 0.22).scaled(1, 0.78, 1).up(0.15), post(PAINT.pine, 0.035, 0.38)).with({
    shedsSnow: true,
  });
}

/** Lies from front to back, its cut end showing. */
export function log(length = 1, radius = 0.16): Model {
  return all(
    post(PAINT.timber, radius, length, 1, 7),
    post(PAINT.cut, radius * 0.78, length + 0.03, 1, 7).up(-0.015),
  )
    .up(-length / 2)
    .facing()
    .up(radius);
}

export function logPile(rows = 3, length = 0.9): Model {
  return repeat(rows, (row) =>
    repeat(rows - row, (index) => log(length).at((index - (rows - row - 1) / 2) * 0.32, row * 0.27, 0)),
  );
}

export function stump(): Model {
  return all(post(PAINT.bark, 0.3, 0.3, 0.8, 8), post(PAINT.cut, 0.21, 0.32, 1, 8));
}

export function herbBed(colour: string, plants = 4): Model {
  const plant = all(lump(PAINT.herb, 0.15).up(0.22), cone(colour, 0.1, 0.34, 5).up(0.25)).with({
    sway: 0.7,
    shedsSnow: true,
  });
  return all(
    box(PAINT.soil, plants * 0.3 + 0.1, 0.14, 0.4),
    repeat(plants, (index) => plant.at((index - (plants - 1) / 2) * 0.3, 0, 0)),
  );
}

export function reeds(): Model {
  const reed = all(
    post(PAINT.pine, 0.025, 0.6),
    post(PAINT.timber, 0.055, 0.22).up(0.55).with({ sway: 0.6 }),
  );
  return around(3, 0.1, (index) => reed.tipped(0.12).scaled(1 + index * 0.12));
}

export function pool(radius: number): Model {
  return all(
    post(PAINT.path, radius + 0.14, 0.05, 1, 12),
    post(PAINT.water, radius, 0.08, 1, 12).with({ shedsSnow: true }),
  );
}

export function haystack(): Model {
  return all(post(PAINT.straw, 0.3, 0.3, 1.05), cone(PAINT.straw, 0.38, 0.4).up(0.3)).with({ mottle: 0.2 });
}
