import {
  all,
  around,
  ball,
  box,
  cone,
  dome,
  hoop,
  lump,
  pair,
  post,
  pyramid,
  repeat,
} from '../../../../engine/stage/model';
import { hexagon, Island } from './island';
import type { Diorama } from './island';
import { beast, cloud, flag, gear, house, lit, PAINT, tower } from './props';

const land = new Island(
  '1221 23321 234321 2344321 234321 23321 1221',
  ['#4b4478', '#5a5290', '#7a6fae', '#9a8cc4', '#d8c9a0'],
  '#8a6a30',
);

const BRASS = '#d9a441';
const COPPER = '#c9703f';
const dial = all(
  post(BRASS, 0.5, 0.06),
  lit(post('#c9bc98', 0.43, 0.08)),
  box(PAINT.dark, 0.05, 0.1, 0.38).at(0, 0, -0.17),
  box(PAINT.dark, 0.26, 0.1, 0.06).at(0.12, 0, 0),
).facing();
const shaft = all(
  box('#e6d8b8', 1.15, 2.1, 1.15),
  box(BRASS, 1.3, 0.14, 1.3).up(1),
  around(4, 0.58, () => lit(box(PAINT.lamp, 0.2, 0.5, 0.03).up(1.3))).turned(Math.PI / 4),
  box(PAINT.dark, 0.4, 0.65, 0.04).at(0, 0, 0.58),
);
const clock = all(
  box('#e6d8b8', 1.3, 1.15, 1.3),
  around(4, 0.65, () => dial.up(0.58)).turned(Math.PI / 4),
  pyramid('#2f9c94', 1.6, 1.2).up(1.15),
  flag(PAINT.red, 0.5).up(2.25),
);
const lamp = all(post(PAINT.dark, 0.04, 0.9), lit(ball(PAINT.lamp, 0.14).up(1)));
const hourglass = all(
  pair((end) => hexagon(BRASS, 0.45, 0.1).up(0.6 + end * 0.6)),
  cone(PAINT.gold, 0.34, 0.58).up(0.1),
  cone('#bfe6ff', 0.34, 0.58).tipped(Math.PI).up(1.2),
  around(3, 0.38, () => post(BRASS, 0.03, 1.2)),
);
const bell = all(hoop(PAINT.wood, 0.55, 0.08, 0.5).scaled(1, 2.2, 1), dome(PAINT.gold, 0.3, 0.55).up(0.5));
const robot = all(
  box(COPPER, 0.4, 0.45, 0.3).up(0.25),
  box(BRASS, 0.3, 0.26, 0.26).up(0.74),
  pair((side) =>
    all(
      post(PAINT.dark, 0.06, 0.25).at(side * 0.1, 0, 0),
      post(BRASS, 0.05, 0.35).at(side * 0.27, 0.3, 0),
      lit(ball('#3fc9d0', 0.045).at(side * 0.07, 0.88, 0.14)),
    ),
  ),
);
const observatory = all(
  post(PAINT.white, 0.65, 0.7),
  dome('#2f9c94', 0.68).up(0.7),
  post(BRASS, 0.12, 1.1, 1.4).leaning(-0.8).up(0.9),
);
const carousel = all(
  post(PAINT.red, 0.8, 0.1),
  around(4, 0.55, () =>
    all(post(PAINT.gold, 0.02, 0.9), beast(PAINT.white, PAINT.white).scaled(0.7).up(0.15)),
  ),
  cone(PAINT.red, 0.9, 0.5, 10).up(0.9),
  flag(PAINT.gold, 0.4).up(1.35),
);
const orrery = all(
  post(BRASS, 0.06, 1),
  lit(ball('#e09a1f', 0.22).up(1.1)),
  repeat(3, (orbit) =>
    all(
      hoop(BRASS, 0.42 + orbit * 0.2, 0.02).facing(),
      ball(orbit % 2 ? PAINT.red : PAINT.blue, 0.1).at(0.42 + orbit * 0.2, 0, 0),
    )
      .turned(orbit * 2)
      .tipped(0.25)
      .up(1.1),
  ),
);
const engine = all(
  post(PAINT.green, 0.24, 0.8)
    .leaning(Math.PI / 2)
    .at(0.55, 0.42, 0),
  box(PAINT.red, 0.45, 0.65, 0.5).at(-0.4, 0.15, 0),
  post(PAINT.dark, 0.08, 0.35, 1.6).at(0.38, 0.6, 0),
  cloud(PAINT.white).scaled(0.35).at(0.25, 1.2, 0),
  repeat(3, (axle) =>
    post(PAINT.dark, 0.16, 0.56)
      .facing()
      .at(axle * 0.4 - 0.4, 0.16, -0.28),
  ),
);
const airship = all(
  ball('#e6d8b8', 0.55).scaled(2.1, 1, 1),
  pair((side) =>
    hoop(COPPER, 0.5, 0.04)
      .turned(Math.PI / 2)
      .at(side * 0.45, 0, 0),
  ),
  box(PAINT.wood, 0.7, 0.22, 0.28).up(-0.8),
  box(PAINT.red, 0.35, 0.8, 0.04).at(-1.1, -0.4, 0),
);
const moon = lit(
  all(
    hoop('#d8cf98', 0.6, 0.16, 0.55).leaning(1.9),
    repeat(6, (star) => lump('#d8cf98', 0.09).at(1 + star * 0.35, Math.sin(star * 2.2) * 0.6, 0)),
  ),
);

export const CLOCK_TOWER: Diorama = {
  island: land.model,
  pieces: [
    ['the street lamps', land.on('D6 C4 E4 D7', lamp)],
    ['a workshop', land.on('B3', house(COPPER, '#2f9c94'))],
    ['the gears', land.on('A2 G2 E1', all(gear(BRASS, 0.6).up(0.55), gear(COPPER, 0.36).at(0.62, 1.35, 0)))],
    ['an hourglass', land.on('F4', hourglass)],
    ['a tin man', land.on('C5', robot.scaled(1.2))],
    ['a bell', land.on('A4', bell)],
    ['the tower', land.on('D3', shaft)],
    ['a carousel', land.on('E6', carousel)],
    ['the town houses', land.on('B2 C2 F1', house('#e6d8b8', '#8a4f86', 1.2))],
    ['an observatory', land.on('F2', observatory)],
    ['a steam engine', land.on('B5', engine.turned(-0.5))],
    ['an orrery', land.on('G4', orrery)],
    ['the turrets', land.on('A1 G1 C1', tower('#e6d8b8', '#2f9c94', 1.5))],
    ['an airship', airship.at(3.6, 4.4, 0)],
    ['the moon', moon.at(-4.6, 4.6, -1)],
    ['the great clock', land.on('D3', clock.up(2.1))],
  ],
};
