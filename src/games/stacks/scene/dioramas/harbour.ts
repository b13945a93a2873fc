import { all, ball, box, cone, dome, pair, post, repeat } from '../../../../engine/stage/model';
import { Island } from './island';
import type { Diorama } from './island';
import { boat, cloud, flag, flock, house, lit, PAINT, palm, tower, tree } from './props';

const land = new Island(
  '2210 33210 343100 3322000 210000 10002 0000',
  ['#3fa9d6', '#ecd6a0', '#b9b3a8', '#7fb35f', '#8fc06a'],
  '#4d6a85',
);

const lighthouse = all(
  repeat(5, (band) => post(band % 2 ? PAINT.red : PAINT.white, 0.62 - band * 0.06, 0.5, 0.91).up(band * 0.5)),
  post(PAINT.dark, 0.48, 0.08).up(2.5),
  lit(post(PAINT.lamp, 0.26, 0.4).up(2.58)),
  cone(PAINT.red, 0.42, 0.45).up(2.98),
);
const pier = all(
  repeat(8, (plank) => box(PAINT.wood, 0.7, 0.07, 0.24).at(0, 0.35, plank * 0.28 - 1)),
  repeat(3, (row) => pair((side) => post(PAINT.dark, 0.06, 0.6).at(side * 0.36, 0, row * 0.95 - 0.95))),
);
const crane = all(
  post(PAINT.gold, 0.12, 1.6),
  box(PAINT.gold, 1.3, 0.12, 0.12).at(0.4, 1.5, 0),
  post(PAINT.dark, 0.015, 0.6).at(0.95, 0.9, 0),
  box(PAINT.wood, 0.35, 0.35, 0.35).at(0.95, 0.55, 0),
  box(PAINT.wood, 0.4, 0.4, 0.4).at(-0.4, 0, 0.3),
);
const buoy = all(cone(PAINT.red, 0.2, 0.5), lit(ball(PAINT.lamp, 0.07).up(0.52)));
const parasol = all(
  post(PAINT.white, 0.025, 0.7),
  cone('#ff7a9c', 0.5, 0.22).up(0.62),
  box(PAINT.blue, 0.35, 0.02, 0.7).at(0.35, 0, 0.1),
);
const whale = all(
  dome('#3c5a8c', 0.5, 0.5).scaled(1.5, 1, 1),
  cone('#3c5a8c', 0.3, 0.55, 4).tipped(Math.PI).scaled(0.4, 1, 1.2).at(-0.95, 0.55, 0),
  post('#d8f4ff', 0.04, 0.45, 4).at(0.25, 0.48, 0),
  pair((side) => ball(PAINT.white, 0.05).at(0.5, 0.16, side * 0.36)),
);
const gull = pair((side) =>
  box(PAINT.white, 0.4, 0.03, 0.14)
    .at(side * 0.2, 0, 0)
    .leaning(side * 0.4),
);
const ship = all(
  boat('#6b3f26').scaled(1.7),
  repeat(3, (mast) =>
    all(
      flag(PAINT.blue, 2.3 - Math.abs(mast - 1) * 0.4),
      repeat(2, (sail) => box(PAINT.white, 0.06, 0.5, 0.95 - sail * 0.25).at(0.08, 0.7 + sail * 0.58, 0)),
    ).at(mast * 0.6 - 0.6, 0, 0),
  ),
);

export const HARBOUR: Diorama = {
  island: land.model,
  pieces: [
    ['a fisher’s hut', land.on('B3', house('#6fb3d9', PAINT.red))],
    ['a rowing boat', land.on('C5', boat(PAINT.red).turned(0.6))],
    ['the pier', land.on('D5', pier)],
    ['the buoys', land.on('E6 G1 A4 F3', buoy)],
    ['a beach', land.on('B4 A3 E2', parasol)],
    ['a sailing boat', land.on('C6', boat(PAINT.blue, PAINT.white))],
    ['the lighthouse', land.on('F5', lighthouse)],
    [
      'a row of houses',
      all(
        land.on('B2', house('#ffd98a', PAINT.blue, 1.1)),
        land.on('C3', house('#f7a8b4', '#5b5f73', 1)),
        land.on('D2', house(PAINT.white, PAINT.red, 1.2)),
      ),
    ],
    ['a crane', land.on('D4', crane)],
    ['the palms', land.on('F1 C4', palm())],
    [
      'the harbour inn',
      land.on('D3', all(house('#c9e6c0', PAINT.dark, 1), flag(PAINT.gold, 2).at(0.6, 0, 0.4))),
    ],
    [
      'a fort',
      all(
        land.on('C2', all(tower(PAINT.stone, PAINT.blue, 1.7).scaled(1.3), flag(PAINT.red, 0.6).up(3.15))),
        land.on('B1 C1', tower(PAINT.stone, PAINT.blue, 1.1)),
      ),
    ],
    ['a regatta', land.on('G2 F2', boat(PAINT.white, PAINT.gold))],
    ['a whale', land.on('D7', whale)],
    [
      'the gulls',
      all(
        flock(3, gull).scaled(1.5).at(3, 3.8, -1),
        cloud(PAINT.white).at(-3.8, 3.8, -1),
        land.on('A1 A2 D1 E1', tree(PAINT.green).scaled(0.8)),
      ),
    ],
    ['a tall ship', land.on('E4', ship.turned(-0.5))],
  ],
};
