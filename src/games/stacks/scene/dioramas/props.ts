import {
  all,
  around,
  ball,
  box,
  cone,
  dome,
  gable,
  hoop,
  lump,
  pair,
  post,
  repeat,
} from '../../../../engine/stage/model';
import type { Model } from '../../../../engine/stage/model';

// What several dioramas have. A cell is two units across.

export const PAINT = {
  white: '#fdf6e8',
  wood: '#9a6638',
  dark: '#3a2a24',
  red: '#e2483d',
  blue: '#3f7fd0',
  gold: '#f6c431',
  green: '#3f9c56',
  stone: '#a5a3ad',
  lamp: '#ffcf5e',
};

export function lit(model: Model): Model {
  return model.with({ glows: true });
}

export function house(walls: string, roof: string, height = 0.7): Model {
  return all(
    box(walls, 1.1, height, 0.95),
    gable(roof, 1.35, 0.6, 1.15).up(height),
    box(PAINT.dark, 0.24, 0.42, 0.04).at(-0.2, 0, 0.48),
    lit(pair((side) => box(PAINT.lamp, 0.2, 0.2, 0.04).at(0.25, height - 0.42, side * 0.48))),
    box(PAINT.stone, 0.18, 0.5, 0.18).at(0.32, height + 0.15, -0.2),
  );
}

export function tree(leaves: string, fruit?: string): Model {
  return all(
    post(PAINT.wood, 0.12, 0.7),
    ball(leaves, 0.55).up(1.05),
    ball(leaves, 0.34).at(0.4, 0.8, 0.15),
    fruit ? around(6, 0.52, (index) => ball(fruit, 0.09).up(0.9 + (index % 3) * 0.14)) : all(),
  );
}

export function pine(needles: string, tip = needles): Model {
  return all(
    post(PAINT.wood, 0.1, 0.3),
    repeat(3, (tier) => cone(tier === 2 ? tip : needles, 0.55 - tier * 0.13, 0.7).up(0.25 + tier * 0.4)),
  );
}

export function palm(): Model {
  const fronds = around(6, 0.05, () => box(PAINT.green, 0.26, 0.04, 0.75).at(0, 0, 0.36).tipped(0.45));
  return all(
    post(PAINT.wood, 0.1, 1.5, 0.7),
    fronds.up(1.52),
    around(3, 0.13, () => ball(PAINT.dark, 0.09).up(1.36)),
  ).leaning(0.14);
}

export function flag(colour: string, height = 1): Model {
  return all(post(PAINT.white, 0.03, height), box(colour, 0.42, 0.26, 0.03).at(0.21, height - 0.28, 0));
}

export function boat(hull: string, sail?: string): Model {
  const body = all(
    dome(hull, 0.36, 0.3).tipped(Math.PI).up(0.26),
    post(PAINT.wood, 0.32, 0.03).up(0.25),
  ).scaled(2, 1, 1);
  if (!sail) return body;
  return all(
    body,
    flag(PAINT.red, 1.7).scaled(0.7, 1, 1),
    cone(sail, 0.55, 1.05, 4).scaled(1, 1, 0.1).up(0.4),
  );
}

/** Four legs and a head, facing right. */
export function beast(coat: string, face: string, neck = 0.1): Model {
  return all(
    ball(coat, 0.22).scaled(1.35, 1, 1).up(0.34),
    post(coat, 0.07, neck).at(0.27, 0.36, 0),
    ball(face, 0.12).at(0.33, 0.36 + neck, 0),
    pair((along) => pair((side) => post(face, 0.04, 0.22).at(along * 0.15, 0, side * 0.1))),
  );
}

export function flock(count: number, make: Model): Model {
  return around(count, 0.45, (index) => make.turned(index * 2));
}

export function rocks(colour: string): Model {
  return all(lump(colour, 0.42).up(0.22), lump(colour, 0.26).at(0.48, 0.12, 0.25));
}

export function crystals(colour: string): Model {
  return lit(
    repeat(4, (index) =>
      all(post(colour, 0.15, 0.6), cone(colour, 0.15, 0.25, 5).up(0.6))
        .scaled(1.5 - index * 0.25)
        .leaning(index * 0.2)
        .turned(index * 2.1),
    ),
  );
}

export function tent(colour: string): Model {
  return all(gable(colour, 1.1, 0.85, 1), gable(PAINT.dark, 0.45, 0.5, 0.04).at(0, 0, 0.5));
}

export function campfire(): Model {
  return all(
    around(6, 0.24, () => lump(PAINT.stone, 0.09)),
    lit(cone('#ff7a1f', 0.18, 0.45, 5)),
  );
}

export function cloud(colour: string): Model {
  return all(
    ball(colour, 0.45),
    pair((side) => ball(colour, 0.32).at(side * 0.5, -0.08, 0)),
  );
}

export function balloon(colour: string): Model {
  return all(
    ball(colour, 0.62).up(1.15),
    hoop(PAINT.white, 0.61, 0.07).facing().up(1.15),
    post(colour, 0.15, 0.45, 3).up(0.35),
    box(PAINT.wood, 0.28, 0.22, 0.28),
  );
}

/** It stands on edge, facing the front. */
export function gear(colour: string, radius: number): Model {
  const teeth = around(10, radius, () => box(colour, radius * 0.3, 0.16, radius * 0.36));
  return all(post(colour, radius, 0.16), teeth, post(PAINT.dark, radius * 0.25, 0.22).up(-0.03)).facing();
}

export function tower(walls: string, roof: string, height: number): Model {
  return all(
    post(walls, 0.42, height, 0.9),
    cone(roof, 0.56, 0.8).up(height),
    lit(around(3, 0.38, () => box(PAINT.lamp, 0.14, 0.24, 0.05).up(height - 0.5))),
  );
}
