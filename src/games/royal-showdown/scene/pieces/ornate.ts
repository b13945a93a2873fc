import {
  ball,
  body,
  gilding,
  groove,
  hollow,
  jewel,
  lozenge,
  pupil,
  ring,
  shine,
  trim,
  turned,
} from './drawing';
import type { Drawing, PieceSet } from './drawing';

function foot(radius: number): Drawing {
  const inner = radius - 9;
  const flutes = [-0.66, -0.33, 0, 0.33, 0.66].map((at) => `M${at * inner * 1.1},80.6 L${at * radius},84.6`);
  return [
    trim(ring(86, radius, 4)),
    body(
      turned(`M0,76 L${inner},76 C${radius - 4},78 ${radius - 1.5},81 ${radius - 2},85.4 Q${inner},88 0,88`),
    ),
    gilding(flutes.join(' ')),
  ];
}

/** A stem that swells like a vase. */
function baluster(top: number, neck: number, belly: number): Drawing {
  return [
    body(
      turned(
        `M0,${top} L${neck},${top} C${neck - 1},${top + 8} ${belly},63 ${belly},69 Q${belly},73 ${belly - 4},75 L0,75`,
      ),
    ),
    shine(`M${-belly + 4},69.5 q0,-3 2,-5.5`),
    trim(ring(73.5, belly + 3, 3.4)),
  ];
}

const pawn: Drawing = [
  ...foot(23),
  ...baluster(49, 6, 11),
  trim(ring(46, 14, 4.4)),
  body(ball(0, 34.5, 12.8)),
  shine('M-8,32.5 Q-7,27 -2,26.1'),
];

const rook: Drawing = [
  ...foot(28),
  body(turned('M0,38 L15.5,38 L18,75 L0,75')),
  groove(
    'M-16,49 Q-11,50 -6.6,50.2 M16,49 Q11,50 6.6,50.2 M-16.8,61 L-8,62 M16.8,61 L8,62 M-10.5,42 v7.6 M10.5,42 v7.6 M-12.6,50 v11.4 M12.6,50 v11.4',
  ),
  trim(turned('M0,52 Q7,55 7,63 L7,75 L0,75')),
  hollow(turned('M0,56 Q4,58.4 4,63.6 L4,74 L0,74')),
  trim(ring(73.5, 22, 3.4)),
  trim(ring(36, 19.5, 4.2)),
  body(
    turned(
      'M0,14 L5.5,16.5 L5.5,23.5 L11.5,23.2 L11.5,16.4 L17,13.4 L22.5,15.4 L22,31 L17,36 Q9,37.6 0,37.6',
    ),
  ),
  ...[-14, 0, 14].map((x) => jewel(lozenge(x, x === 0 ? 30.6 : 29.6, 2.6, 3.4))),
];

const bishop: Drawing = [
  ...foot(26),
  ...baluster(55, 6.5, 12),
  trim(ring(52, 16, 4.4)),
  body(turned('M0,14 C8,19 18,27 17,38 Q16,46 11,52.2 Q6,53.4 0,53.4')),
  trim(turned('M0,23.5 L2.4,23.5 L1.8,31.4 L8.5,30.6 L8.5,36.2 L1.8,35.4 L2.6,47 L0,47')),
  jewel(ball(0, 33.4, 2.3)),
  trim(ball(0, 11, 4)),
  shine('M-12.8,38 Q-13,31 -8,25'),
];

const PEARLS = [
  [-28, 23],
  [-15.5, 14.5],
  [0, 10],
  [15.5, 14.5],
  [28, 23],
] as const;

const queen: Drawing = [
  ...foot(29),
  ...baluster(53, 8, 14.5),
  jewel(turned('M0,22 C10,22 19,27 18,38 L0,40')),
  body(
    turned(
      'M0,12 C3,19 2,31 7,32 C12,32 13,23 15.4,16 C17,23 14,33 18,34 Q23,33 27.5,24 C26,35 18,42 15,49 L0,50',
    ),
  ),
  ...PEARLS.map(([x, y]) => trim(ball(x, y, 3.6))),
  trim(ring(47.5, 18.5, 5.4)),
  jewel(lozenge(0, 39.5, 3.2, 4.6)),
  ...[-10, 10].map((x) => trim(ball(x, 40.5, 1.9))),
];

const king: Drawing = [
  ...foot(29),
  ...baluster(54, 8.5, 15),
  trim(turned('M0,3.5 L4.4,3.5 L2,10 L8.6,7.8 L8.6,16.2 L2,14 L3.6,22 L0,22')),
  body(turned('M0,26 C6,19 25,19 25,32 C25,39 18,43 15.5,50 L0,51')),
  jewel('M-6,30 C-10,24.6 -20,25 -20,32 C-20,37 -14.6,40 -12,45.6 L-5.4,46Z'),
  jewel('M6,30 C10,24.6 20,25 20,32 C20,37 14.6,40 12,45.6 L5.4,46Z'),
  trim(ball(0, 23.5, 4.2)),
  ...[32.5, 38, 43.5].map((y) => trim(ball(0, y, 1.6))),
  trim(ring(48.5, 19, 5.4)),
];

const knight: Drawing = [
  ...foot(28),
  trim(
    'M-6,16 C0,10 9,10 15,11.6 L12.6,15 C18,15.6 23,18.6 26.6,22.6 L22.4,23.6 C27.6,26.6 31,31.6 32.6,36.6 L28.4,35.6 ' +
      'C32,40.6 33.6,46 33.4,52 L29.6,48.6 C31.4,54.6 31,60 29,65.6 L26.6,61.6 C26.6,67 24.6,72 20,75 L8,74Z',
  ),
  body('M-16.5,22 C-18.6,17 -18.6,13 -17.4,9.5 C-13,11.5 -10.4,15 -9,19Z'),
  body(
    'M-18,75 C-24,66 -16,59.6 -8,54 C-5,52 -3,49.5 -2.6,46.6 C-6.6,50.4 -11,50.6 -14.6,51.6 C-17.6,53 -18.6,56.6 -21,59.4 ' +
      'C-22.6,61 -25.6,60.8 -26.4,58.8 L-24.2,54 L-28.8,58 C-32.4,58 -35.4,55 -35.2,51.2 C-35,48 -32,45 -29.4,41 ' +
      'C-26.4,36 -24.4,31 -22,27 C-19.6,23 -16,20.4 -11.6,19 C-11.4,15 -10.2,11 -7.8,7.6 C-4.2,10.6 -2,14.6 -1.4,19 ' +
      'C13,21 23,33 23,49 C23,60 17,67 17.6,75Z',
  ),
  gilding(
    'M-29,41.6 Q-22,44 -17.6,52.6 M-22.6,45.6 Q-8,39 -3.4,21.6 M-21,26.6 Q-12,23 -4.4,26 M-20,48.6 C-6,64 10,58 22,45',
  ),
  trim(ball(-21.6, 46, 2.3)),
  jewel(ball(-5, 26.2, 2.3)),
  pupil('M-20.4,34.6 Q-18,30.4 -13.4,31.4 Q-15,36.2 -20.4,34.6Z'),
  pupil('M-31.8,51.4 Q-31.6,48 -28.6,47.8 Q-28.2,51.2 -31.8,51.4Z'),
  shine('M-15,70 Q-15,65.6 -10.6,61.6'),
  trim(ring(73.5, 21.5, 3.4)),
];

export const ornate: PieceSet = {
  name: 'Ornate',
  drawings: { k: king, q: queen, r: rook, b: bishop, n: knight, p: pawn },
  finishes: {
    w: {
      body: [
        [0, '#f1e6cf'],
        [0.25, '#fffefa'],
        [0.6, '#faf1dd'],
        [1, '#c9b58e'],
      ],
      mane: [[0, '#e9dcc0']],
      outline: '#3a2510',
      groove: '#5c4322',
      hollow: '#4a3114',
      jewel: '#c8323c',
      gloss: 0.9,
    },
    b: {
      body: [
        [0, '#2d2731'],
        [0.25, '#524859'],
        [0.6, '#28222c'],
        [1, '#141016'],
      ],
      mane: [[0, '#28222c']],
      outline: '#0b070c',
      groove: '#d8b466',
      hollow: '#0b070c',
      jewel: '#1f7f76',
      gloss: 0.3,
    },
  },
};
