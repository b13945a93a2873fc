import { all, around, ball, box, cone, dome, hoop, pair, post, repeat } from '../../../../engine/stage/model';
import { hexagon, Island } from './island';
import type { Diorama } from './island';
import { beast, boat, campfire, crystals, flag, flock, house, lit, PAINT, pine, tent, tower } from './props';

const land = new Island(
  '2321 34321 454211 5643100 432001 32101 2211',
  ['#4fa8dc', '#cfeaf7', '#e9f4ff', '#f7fbff', '#ffffff', '#ffffff', '#ffffff'],
  '#86aedb',
);

const ICE = '#a8e0ff';
const igloo = all(
  dome(PAINT.white, 0.68),
  hoop(PAINT.white, 0.24, 0.12, 0.5).scaled(1, 1.3, 2.4).at(0, 0, 0.62),
  lit(dome(PAINT.lamp, 0.16, 0.22).at(0, 0, 0.72)),
  hoop(ICE, 0.58, 0.025).facing().up(0.35),
);
const penguin = all(
  ball(PAINT.dark, 0.16).scaled(1, 1.5, 1).up(0.24),
  ball(PAINT.white, 0.13).scaled(1, 1.4, 1).at(0, 0.21, 0.06),
  cone('#f08a24', 0.04, 0.1).facing().at(0, 0.38, 0.12),
);
const snowman = all(
  repeat(3, (tier) => ball(PAINT.white, 0.36 - tier * 0.08).up(0.3 + tier * 0.42)),
  post(PAINT.dark, 0.16, 0.22).up(1.28),
  hoop(PAINT.red, 0.19, 0.06).facing().up(0.96),
  cone('#f08a24', 0.04, 0.22).facing().at(0, 1.14, 0.18),
);
const sledge = all(
  box(PAINT.red, 0.7, 0.22, 0.4).up(0.12),
  box(PAINT.gold, 0.28, 0.28, 0.28).at(-0.12, 0.34, 0),
  pair((side) => box(PAINT.dark, 0.95, 0.04, 0.05).at(0, 0, side * 0.2)),
).at(-0.4, 0, 0);
const reindeer = all(
  beast(PAINT.wood, '#7a4c28', 0.25),
  pair((side) =>
    cone(PAINT.white, 0.04, 0.3, 4)
      .tipped(side * 0.5)
      .at(0.3, 0.68, 0),
  ),
);
const peak = all(cone('#7d8fb3', 0.95, 2, 6), cone(PAINT.white, 0.46, 0.95, 6).up(1.07));
const palace = all(
  hexagon(ICE, 0.8, 0.8),
  tower(ICE, '#6f8ff0', 1.9),
  around(4, 0.7, () => tower(ICE, '#6f8ff0', 1.9).scaled(0.55)),
);
const aurora = lit(
  repeat(22, (ray) =>
    box(ray % 7 < 4 ? '#2fb884' : '#6f5ad0', 0.26, 0.8 + Math.sin(ray * 1.3) * 0.25, 0.03).at(
      ray * 0.36 - 3.8,
      Math.sin(ray * 0.45) * 0.35,
      Math.cos(ray * 0.5) * 0.4,
    ),
  ),
);

export const GLACIER: Diorama = {
  island: land.model,
  pieces: [
    ['an igloo', land.on('C5', igloo)],
    ['a snowman', land.on('B4', snowman)],
    ['the snowy pines', land.on('A1 A2 B2 G1', pine('#2c6e5a', PAINT.white).scaled(1.2))],
    ['the penguins', land.on('E6 F5 C6', flock(3, penguin).scaled(1.2))],
    ['a camp', all(land.on('A3', tent('#f08a24')), land.on('A4', campfire()))],
    ['a sledge', land.on('D5', all(sledge, reindeer.at(0.45, 0, 0)))],
    ['the mountains', land.on('C1 D1 E1', peak)],
    ['the ice floes', land.on('D7 E4 F4', flock(3, hexagon(PAINT.white, 0.3, 0.12)))],
    ['a log cabin', land.on('C4', house(PAINT.wood, PAINT.white))],
    ['a herd of reindeer', land.on('F2 G2', flock(2, reindeer).scaled(1.2))],
    ['the ice crystals', land.on('B5 G4 B1', crystals('#3f9ad0'))],
    ['a polar bear', land.on('F3', beast('#fff3d6', '#fff3d6').scaled(2).turned(3.6))],
    [
      'an icebreaker',
      land.on(
        'D6',
        all(
          boat(PAINT.red).scaled(1.2),
          box(PAINT.white, 0.5, 0.35, 0.35).up(0.3),
          post(PAINT.dark, 0.09, 0.35).up(0.65),
        ),
      ),
    ],
    [
      'a ski lodge',
      land.on('E2', all(house(PAINT.red, PAINT.white, 1), flag(PAINT.blue, 2).at(0.65, 0, 0.4))),
    ],
    ['the ice palace', land.on('D3', palace)],
    ['the northern lights', aurora.at(0, 4, -2)],
  ],
};
