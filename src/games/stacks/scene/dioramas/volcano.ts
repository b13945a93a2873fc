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
import { hexagon, Island } from './island';
import type { Diorama } from './island';
import { beast, cloud, crystals, flock, house, lit, PAINT, rocks, tower } from './props';

const land = new Island(
  '1221 23321 234301 2344021 233102 22110 1211',
  ['#ff7a1f', '#4a4150', '#57495a', '#655262', '#70595f'],
  '#33262e',
);

const ROCK = '#54424c';
const LAVA = '#f0500f';
const volcano = all(
  post(ROCK, 2, 2.4, 0.35, 7).up(-0.4),
  lit(post(LAVA, 0.55, 0.1, 1, 7).up(1.96)),
  lit(around(3, 1.25, () => box(LAVA, 0.2, 2.1, 0.1).up(-1).tipped(-0.5).up(0.95))),
);
const eruption = all(
  lit(
    repeat(9, (spark) =>
      lump(spark % 2 ? LAVA : '#ffb02e', 0.2 - spark * 0.01)
        .at(0.2 + spark * 0.1, 0.3 + Math.sin(spark * 0.4) * 0.9, 0)
        .turned(spark * 2.4),
    ),
  ),
  cloud('#8a8090').scaled(1.4).up(1.7),
);
const anvil = all(
  box('#8a8fa6', 0.3, 0.3, 0.25),
  box('#8a8fa6', 0.65, 0.16, 0.3).up(0.3),
  lit(box(LAVA, 0.3, 0.05, 0.1).up(0.46)),
);
const mine = all(
  dome(ROCK, 0.85, 1),
  box('#120c10', 0.5, 0.55, 0.3).at(0, 0, 0.66),
  pair((side) => box(PAINT.wood, 0.1, 0.62, 0.12).at(side * 0.3, 0, 0.82)),
  box(PAINT.wood, 0.8, 0.1, 0.14).at(0, 0.6, 0.82),
);
const cart = all(
  pair((side) => box(PAINT.stone, 0.05, 0.04, 1.6).at(side * 0.18, 0, 0)),
  box('#8a5a44', 0.45, 0.3, 0.6).up(0.1),
  lit(lump('#d8a01f', 0.2).up(0.42)),
);
const spring = all(
  around(9, 0.55, () => lump(PAINT.stone, 0.17)),
  post('#5fd6d0', 0.52, 0.08),
  cloud(PAINT.white).scaled(0.5).up(0.8),
);
const mushroom = all(post(PAINT.white, 0.06, 0.3), lit(dome('#a04fd0', 0.22, 0.18).up(0.28)));
const nest = all(
  hoop(PAINT.wood, 0.45, 0.14).facing().up(0.1),
  around(3, 0.18, () => ball('#7fe0b0', 0.17).scaled(1, 1.35, 1).up(0.25)),
);
const bridge = repeat(7, (plank) =>
  box(PAINT.wood, 0.24, 0.05, 0.55).at(plank * 0.3 - 0.9, 0.4 + Math.abs(plank - 3) ** 2 * 0.03, 0),
);
const dragon = all(
  beast(PAINT.red, '#c0302c', 0.3),
  box('#c0302c', 0.2, 0.08, 0.12).at(0.46, 0.6, 0),
  cone(PAINT.red, 0.1, 0.6, 5).leaning(1.3).at(-0.22, 0.34, 0),
  pair((side) =>
    all(
      gable('#ffb02e', 0.5, 0.6, 0.02)
        .tipped(side * 0.8)
        .at(-0.04, 0.46, side * 0.1),
      cone(PAINT.white, 0.03, 0.16).at(0.3, 0.74, side * 0.06),
    ),
  ),
  lit(
    cone('#ff7a1f', 0.09, 0.35, 5)
      .leaning(Math.PI / 2)
      .at(0.92, 0.62, 0),
  ),
);

export const VOLCANO: Diorama = {
  island: land.model,
  pieces: [
    ['the boulders', land.on('A1 G1 D7', rocks('#7a6a78'))],
    ['an anvil', land.on('C6', anvil.scaled(1.3))],
    ['the smithy', land.on('B4', house('#8a6a5a', PAINT.dark))],
    [
      'the basalt columns',
      land.on(
        'F1 B1 G4',
        repeat(5, (index) =>
          hexagon('#3a3644', 0.24, 1.3 - index * 0.2)
            .at(index ? 0.42 : 0, 0, 0)
            .turned(index * 1.05),
        ),
      ),
    ],
    ['a mine', land.on('F2', mine)],
    ['a cart of gold', land.on('F3', cart)],
    ['the volcano', land.on('D3', volcano)],
    ['a hot spring', land.on('A4', spring)],
    ['the fire crystals', land.on('G3 B5 E1', crystals('#d0304a'))],
    ['a rope bridge', land.on('D5', bridge)],
    ['the glowing mushrooms', land.on('E4 A3 F4', flock(4, mushroom))],
    ['the watchtowers', land.on('A2 G2', tower('#6a5a68', PAINT.red, 1.6))],
    ['the salamanders', land.on('D6', flock(2, beast('#ffb02e', LAVA).scaled(1.3, 0.6, 1)))],
    ['a nest of eggs', land.on('E6', nest)],
    ['an eruption', land.on('D3', eruption.up(2))],
    ['the dragon', land.on('B3', dragon.scaled(2.4).turned(-0.6))],
  ],
};
