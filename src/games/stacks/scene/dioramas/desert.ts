import {
  all,
  around,
  ball,
  box,
  cone,
  dome,
  pair,
  post,
  pyramid,
  repeat,
} from '../../../../engine/stage/model';
import { Island } from './island';
import type { Diorama } from './island';
import { beast, boat, campfire, lit, PAINT, palm, tent } from './props';

const land = new Island(
  '2211 22111 322101 3322001 222111 22112 3221',
  ['#39b9c4', '#e9c47e', '#dfb066', '#d39c54'],
  '#a8683c',
);

const SAND = '#f2d9a0';
const camel = all(
  beast('#c48a4a', '#a8703a', 0.35),
  ball('#c48a4a', 0.13).up(0.56),
  box(PAINT.red, 0.2, 0.2, 0.46).up(0.34),
).scaled(1.3);
const cactus = all(
  post(PAINT.green, 0.14, 1),
  pair((side) =>
    all(
      box(PAINT.green, 0.3, 0.12, 0.12).at(side * 0.18, 0.4 + side * 0.1, 0),
      post(PAINT.green, 0.08, 0.35).at(side * 0.32, 0.4 + side * 0.1, 0),
    ),
  ),
  ball('#ff7a9c', 0.08).up(1.04),
);
const greatPyramid = all(
  repeat(7, (course) => box(SAND, 2.5 - course * 0.33, 0.3, 2.5 - course * 0.33).up(course * 0.3 - 0.3)),
  lit(pyramid('#d8a01f', 0.4, 0.4).up(1.8)),
);
const obelisk = all(
  box(PAINT.stone, 0.6, 0.2, 0.6),
  post('#d9836a', 0.26, 1.7, 0.65, 4).up(0.2),
  cone(PAINT.gold, 0.17, 0.25, 4).up(1.9),
);
const sphinx = all(
  box(SAND, 0.6, 0.45, 1).at(0, 0, -0.2),
  pair((side) => box(SAND, 0.18, 0.16, 0.6).at(side * 0.21, 0, 0.55)),
  box(SAND, 0.32, 0.4, 0.32).at(0, 0.5, 0.25),
  post(PAINT.blue, 0.45, 0.55, 0.55, 4).scaled(1, 1, 0.4).at(0, 0.42, 0.12),
);
const ruins = around(5, 0.6, (index) =>
  all(post(PAINT.white, 0.12, 0.4 + (index % 3) * 0.35), box(PAINT.white, 0.32, 0.08, 0.32)),
);
const stall = all(
  box(PAINT.wood, 0.9, 0.3, 0.5),
  repeat(3, (heap) => cone(heap % 2 ? PAINT.gold : PAINT.red, 0.13, 0.2).at(heap * 0.28 - 0.28, 0.3, 0.1)),
  pair((side) => post(PAINT.wood, 0.03, 0.85).at(side * 0.45, 0, -0.2)),
  repeat(5, (stripe) =>
    box(stripe % 2 ? PAINT.white : '#8a4fc0', 0.21, 0.04, 0.7)
      .tipped(0.25)
      .at(stripe * 0.21 - 0.42, 0.82, 0),
  ),
);
const palace = all(
  box(PAINT.white, 1.2, 0.9, 1.2),
  ball('#2fb3b0', 0.55).up(1.2),
  cone(PAINT.gold, 0.12, 0.45).up(1.68),
  box(PAINT.dark, 0.3, 0.55, 0.04).at(0, 0, 0.6),
  around(4, 0.85, () => all(post(PAINT.white, 0.12, 1.5), ball(PAINT.gold, 0.16).up(1.56))),
);
const chest = all(
  box(PAINT.wood, 0.6, 0.32, 0.4),
  box(PAINT.wood, 0.6, 0.36, 0.08).at(0, 0.3, -0.22),
  lit(
    all(
      dome('#d8a01f', 0.24, 0.16).up(0.32),
      around(5, 0.5, () => post('#d8a01f', 0.08, 0.05)),
    ),
  ),
);
const carpet = all(
  box(PAINT.gold, 1.2, 0.04, 0.8),
  box(PAINT.red, 1.05, 0.06, 0.65),
  dome(PAINT.gold, 0.16, 0.2).up(0.06),
)
  .leaning(0.15)
  .tipped(0.2);

export const DESERT: Diorama = {
  island: land.model,
  pieces: [
    ['the date palms', land.on('C4 E5 C6', palm())],
    ['a tent', land.on('B4', tent('#c0453c'))],
    ['a camel', land.on('B5', camel)],
    ['the cacti', land.on('A1 G4 A4', cactus)],
    ['a campfire', land.on('C5', campfire())],
    ['an obelisk', land.on('C3', obelisk)],
    ['the old ruins', land.on('F3 G2', ruins)],
    ['a reed boat', land.on('D5', boat('#d9b24a', PAINT.white).scaled(0.85))],
    ['the spice market', land.on('D7 E6', stall)],
    ['the sphinx', land.on('E3', sphinx.scaled(1.3).turned(-0.4))],
    ['a caravan', land.on('F4 F5 G3', camel)],
    ['the small pyramids', land.on('F1 G1 C1', pyramid(SAND, 1.3, 1.2))],
    ['a treasure chest', land.on('E4', chest)],
    ['the palace', land.on('B2', palace)],
    ['a flying carpet', carpet.at(3.4, 5, 0)],
    ['the great pyramid', land.on('D2', greatPyramid.scaled(1.2).turned(0.6))],
  ],
};
