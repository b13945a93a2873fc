import { ball, body, groove, mane, pupil, turned } from './drawing';
import type { Drawing, PieceSet, Shading } from './drawing';

function slab(y: number, radius: number, height: number): string {
  return turned(`M0,${y} L${radius},${y} L${radius},${y + height} L0,${y + height}`);
}

const pawn: Drawing = [
  body(turned('M0,44 L5,44 L17,83 L0,83')),
  body(slab(82, 21, 8)),
  body(ball(0, 38, 13.5)),
];

const rook: Drawing = [
  body(turned('M0,38 L15,38 L18,83 L0,83')),
  body(turned('M0,19 L5,19 L5,28 L12,28 L12,19 L22,19 L22,35 L15,42 L0,42')),
  body(slab(82, 25, 8)),
];

const bishop: Drawing = [
  body(turned('M0,55 L5.5,55 L17,83 L0,83')),
  body(turned('M0,11 C7,19 18,29 18,41 C18,51 10,58 0,58')),
  pupil('M8.4,22.4 L11.6,26.4 L1,42 L-2.6,39.4Z'),
  body(slab(82, 24, 8)),
];

const queen: Drawing = [
  body(turned('M0,52 L10,52 L20,83 L0,83')),
  body(turned('M0,19 L7,35 L15.5,22 L17,38 L29,27 L14,55 L0,55')),
  body(ball(0, 13.5, 5.2)),
  body(slab(82, 27, 8)),
];

const king: Drawing = [
  body(turned('M0,52 L11,52 L20,83 L0,83')),
  body(turned('M0,6 L3.6,6 L3.6,12.5 L10.5,12.5 L10.5,19.5 L3.6,19.5 L3.6,31 L0,31')),
  body(turned('M0,27 L23,34 L13,55 L0,55')),
  body(slab(82, 27, 8)),
];

const knight: Drawing = [
  mane('M-3,17 C18,16 31,33 29,55 L24,83 L8,83Z'),
  body(
    'M-20,83 C-20,68 -8,60 -3,47 L-15,50 L-24,58 L-33,53 L-34,47 L-21,27 L-12,21 L-10,9 L-1,21 C14,25 22,38 21,56 L18,83Z',
  ),
  groove('M-3,47 Q3,43 2,35'),
  pupil(ball(-15, 33, 2.7)),
  body(slab(82, 25, 8)),
];

/** Two flat faces that meet in a crease. */
function folded(lit: string, shaded: string): Shading {
  return [
    [0.5, lit],
    [0.5, shaded],
  ];
}

export const modern: PieceSet = {
  name: 'Modern',
  drawings: { k: king, q: queen, r: rook, b: bishop, n: knight, p: pawn },
  finishes: {
    w: {
      body: folded('#ffffff', '#dfe2e6'),
      mane: [[0, '#b6bcc5']],
      outline: '#23272e',
      groove: '#23272e',
      hollow: '#23272e',
      jewel: '#ffffff',
      gloss: 0,
    },
    b: {
      body: folded('#454a53', '#2a2d33'),
      mane: [[0, '#5d636e']],
      outline: '#0c0d10',
      groove: '#dfe2e6',
      hollow: '#0c0d10',
      jewel: '#2a2d33',
      gloss: 0,
    },
  },
};
