import { ball, body, groove, hollow, mane, pupil, ring, shine, turned } from './drawing';
import type { Drawing, PieceSet } from './drawing';

function foot(radius: number): Drawing {
  const inner = radius - 7;
  return [
    body(ring(85.5, radius, 4.5)),
    body(
      turned(
        `M0,77 L${inner},77 C${radius - 3},78.5 ${radius - 1},81.5 ${radius - 1.5},85 Q${inner},87.8 0,87.8`,
      ),
    ),
    shine(`M${-radius + 6.5},82.5 q2.5,-1.6 6,-1`),
  ];
}

function stem(top: number, neck: number, flare: number): Drawing {
  const waist = top + (76 - top) * 0.45;
  return [
    body(
      turned(
        `M0,${top} L${neck},${top} C${neck},${waist} ${neck + 2},70 ${flare},77 Q${flare - 5},79.8 0,79.8`,
      ),
    ),
    shine(`M${-neck + 3.4},${top + 8} Q${-neck + 2.6},69 ${-flare + 7.5},74.5`),
  ];
}

const pawn: Drawing = [
  ...foot(23),
  ...stem(48, 7, 16),
  body(ring(45, 15, 5)),
  body(ball(0, 33, 12.8)),
  shine('M-8,31 Q-7,25.5 -2,24.6'),
];

const rook: Drawing = [
  ...foot(28),
  ...stem(38, 15, 21),
  body(ring(35.5, 19, 5)),
  hollow('M-18,19 Q0,15.5 18,19 V27 H-18Z'),
  body(
    turned('M0,17 L5.5,17 L5.8,24.5 L11.5,24.2 L11.8,16.6 L22,15.5 L21,31 Q20.5,34 17,35.6 Q9,37.4 0,37.4'),
  ),
  shine('M-17,20.5 L-16.4,30.5'),
];

const bishop: Drawing = [
  ...foot(26),
  ...stem(56, 7, 18),
  body(ring(55, 17, 4.8)),
  body(ring(51, 11.5, 3.6)),
  body(turned('M0,15.5 C7,19.5 19.5,28 19.5,39 C19.5,45.5 14,49.5 8,51.3 Q4,52.2 0,52.2')),
  body(ball(0, 12.3, 4.6)),
  pupil('M8.2,22 L12.6,26 L2,41 Q-1.6,41.6 -1.2,38Z'),
  shine('M-14,40 Q-14,31.5 -6,24.5'),
];

const CORONET_BALLS = [
  [-26, 21],
  [-14, 14.5],
  [0, 11.5],
  [14, 14.5],
  [26, 21],
] as const;

const queen: Drawing = [
  ...foot(29),
  ...stem(54, 9, 21),
  body(ring(52.5, 19.5, 4.8)),
  body(ring(48, 14.5, 3.8)),
  body(
    turned(
      'M0,13 Q2,25 6,31 Q11,25 13.8,16 Q14.4,26 15.6,32.5 Q21,29 25.5,22 C21,33 14.5,40 11.8,48.4 Q6,49.6 0,49.6',
    ),
  ),
  ...CORONET_BALLS.map(([x, y]) => body(ball(x, y, 3.7))),
  groove('M-13.6,41 Q0,44.4 13.6,41'),
  shine('M-11.6,26 L-10.6,36.5'),
];

const king: Drawing = [
  ...foot(29),
  ...stem(55, 9.5, 21),
  body(ring(53.5, 20, 4.8)),
  body(ring(49, 15, 3.8)),
  body(turned('M0,4.5 L3.8,4.5 L2.6,10.4 L9,9.2 L9,16.6 L2.6,15.4 L3.6,23 L0,23')),
  body(turned('M0,21 C6,21 11,23 13,28 L0,28')),
  body(turned('M0,26.5 Q12,26.3 19,28 Q22.5,29.2 21,32.4 C17.5,38.5 13.5,42.5 12,49.4 Q6,50.6 0,50.6')),
  groove('M-20.6,31.6 Q0,36.4 20.6,31.6'),
  shine('M-13,37.5 Q-9.5,41.5 -8,46'),
];

const knight: Drawing = [
  ...foot(28),
  mane('M-6,15 C14,11 31,27 31,50 C31,61 27,70 23,77 L10,76Z'),
  groove(
    'M6,15.6 l-2,5 M14,18.6 l-3.2,4.6 M21,24 l-4.2,3.8 M26.4,31.6 l-5,2.8 M29.8,40.4 l-5.6,1.6 M31,49.6 l-6,0.4 M30,58.6 l-5.6,-0.8 M27.4,67 l-4.8,-1.4',
  ),
  mane('M-17.5,22 C-19,17 -19,13 -17.6,9.5 C-13.5,11.5 -11,15 -10,19Z'),
  body(
    'M-20,77 C-22.5,67 -15,60.5 -7,54 C-4.5,52 -3,49.5 -2.8,47 C-7,50.4 -12,50.6 -16,51 C-19,52 -20.5,55 -23,57.6 ' +
      'C-24.6,59.2 -27.6,58.8 -28.2,56.8 L-25.6,52.4 L-30.6,55.8 C-34,55.4 -36.8,52.4 -36.4,48.6 C-36,45.4 -33,43 -30.4,39.4 ' +
      'C-27,34.6 -24.6,30.4 -22.4,26.6 C-20,23 -16,20.4 -11.6,19 C-11.6,15 -10.6,11 -8.4,7.6 C-4.6,10.4 -2.2,14.6 -1.4,19 ' +
      'C13,21 23.5,33 24,50 C24.2,61 20,69 20.6,77 Q0,82.4 -20,77Z',
  ),
  groove('M-2.8,47 C2,43.6 3.6,37.6 1,32.4 M-7.6,13.6 Q-6.4,16.4 -6.4,19.6 M-21,30.4 Q-17.6,27.2 -12.6,28.2'),
  pupil('M-20,33.6 Q-17.6,29.6 -13,30.8 Q-14.6,35.4 -20,33.6Z'),
  pupil('M-32.8,48.8 Q-32.4,45.4 -29.4,45.4 Q-29.2,48.8 -32.8,48.8Z'),
  shine('M-15.6,73.5 Q-15,66 -6,59.6 M-27.4,41.6 L-23.6,36'),
];

export const classic: PieceSet = {
  name: 'Classic',
  drawings: { k: king, q: queen, r: rook, b: bishop, n: knight, p: pawn },
  finishes: {
    w: {
      body: [
        [0, '#ebe7df'],
        [0.22, '#ffffff'],
        [0.55, '#f7f4ee'],
        [1, '#b9b2a6'],
      ],
      mane: [
        [0, '#e9e4da'],
        [1, '#bdb5a7'],
      ],
      outline: '#2b2521',
      groove: '#3a332d',
      hollow: '#8d857a',
      jewel: '#ffffff',
      gloss: 0.9,
    },
    b: {
      body: [
        [0, '#343333'],
        [0.24, '#585655'],
        [0.55, '#2c2c2c'],
        [1, '#171616'],
      ],
      mane: [
        [0, '#3d3b3a'],
        [1, '#1b1a1a'],
      ],
      outline: '#080707',
      groove: '#b3ada5',
      hollow: '#080707',
      jewel: '#2c2c2c',
      gloss: 0.5,
    },
  },
};
