import {
  all,
  around,
  ball,
  box,
  cone,
  dome,
  gable,
  hoop,
  pair,
  post,
  repeat,
} from '../../../../engine/stage/model';
import { hexagon, Island } from './island';
import type { Diorama } from './island';
import { balloon, beast, cloud, flock, house, PAINT, pine, tree } from './props';

const land = new Island(
  '1221 23321 233321 2343211 122001 11001 1111',
  ['#5fb9dd', '#86c35a', '#74b551', '#95cc62', '#a9d46e'],
  '#8a5f3c',
);

const sails = around(4, 0.75, () =>
  all(box(PAINT.wood, 0.07, 0.06, 1.5), box(PAINT.white, 0.36, 0.03, 1.05).at(0.2, 0, 0.2)),
).facing();
const windmill = all(
  hexagon(PAINT.white, 0.75, 2.1, 0.6),
  dome(PAINT.red, 0.56, 0.6).up(2.1),
  sails.at(0, 2.1, 0.66),
  box(PAINT.dark, 0.3, 0.5, 0.1).at(0, 0, 0.62),
);
const wheat = repeat(16, (stalk) =>
  cone('#efc453', 0.14, 0.55, 5).at((stalk % 4) * 0.33 - 0.5, 0, Math.floor(stalk / 4) * 0.33 - 0.5),
);
const poppies = around(9, 0.55, (index) =>
  all(post(PAINT.green, 0.02, 0.25), ball(index % 3 ? PAINT.red : PAINT.white, 0.1).up(0.28)).at(
    0,
    0,
    -(index % 2) * 0.3,
  ),
);
const duck = all(
  ball(PAINT.white, 0.15).scaled(1.3, 0.8, 1).up(0.08),
  ball(PAINT.white, 0.09).at(0.15, 0.24, 0),
  box('#f08a24', 0.1, 0.03, 0.05).at(0.26, 0.22, 0),
);
const well = all(
  post(PAINT.stone, 0.38, 0.35),
  post(PAINT.blue, 0.28, 0.36),
  pair((side) => post(PAINT.wood, 0.04, 0.9).at(side * 0.34, 0, 0)),
  gable(PAINT.red, 0.7, 0.3, 0.9)
    .turned(Math.PI / 2)
    .up(0.9),
);
const hives = flock(3, all(dome(PAINT.gold, 0.22, 0.4), hoop('#c98d1f', 0.2, 0.03).facing().up(0.14)));
const bridge = all(
  repeat(5, (plank) =>
    hoop(PAINT.wood, 0.95, 0.09, 0.5)
      .scaled(1, 0.4, 1)
      .at(0, 0.1, plank * 0.13 - 0.26),
  ),
  pair((side) =>
    hoop(PAINT.white, 0.95, 0.04, 0.5)
      .scaled(1, 0.5, 1)
      .at(0, 0.25, side * 0.33),
  ),
);
const rainbow = all(
  ...[PAINT.red, PAINT.gold, PAINT.green, PAINT.blue].map((colour, band) =>
    hoop(colour, 3.4 - band * 0.2, 0.13, 0.5),
  ),
  pair((side) => cloud(PAINT.white).at(side * 3.1, 0, 0)),
);

export const MEADOW: Diorama = {
  island: land.model,
  pieces: [
    ['a cottage', land.on('C4', house(PAINT.white, '#d9a441'))],
    ['an old oak', land.on('B2', tree(PAINT.green).scaled(1.5))],
    ['a flock of sheep', land.on('C6 B5', flock(3, beast(PAINT.white, PAINT.dark)))],
    ['the poppies', land.on('D7 A4 G4', poppies)],
    ['a well', land.on('D5', well)],
    ['a wheat field', land.on('F1 F2 G1', wheat)],
    ['the windmill', land.on('D3', windmill)],
    ['the ducks', land.on('E5 F4', flock(2, duck))],
    ['an orchard', land.on('A1 A2 B3', tree('#5bb04c', PAINT.red))],
    ['the barn', land.on('E2', house(PAINT.red, '#5b5f73', 0.95).scaled(1.15).turned(-0.5))],
    ['the beehives', land.on('B4 A3', hives)],
    ['a footbridge', land.on('E4', bridge.turned(0.5))],
    ['a cherry grove', land.on('G2 G3 F5', tree('#f7a8c4'))],
    ['the pine wood', land.on('C1 D1 E1 B1', pine('#2f7d52').scaled(1.2))],
    ['a balloon', balloon(PAINT.red).at(4, 3, 0)],
    ['a rainbow', rainbow.at(-0.4, 1.3, -2.6)],
  ],
};
