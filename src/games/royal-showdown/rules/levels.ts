/** The ways in which a weaker player goes wrong. */
export interface Flaws {
  /** The most centipawns by which a move may be liked for no good reason. */
  readonly whim: number;
  /** The chance of missing a move across the whole board. Shorter ones are missed less. */
  readonly blindness: number;
  /** The chance of moving without asking what the reply will be. */
  readonly haste: number;
  /** The most material, in centipawns, that a hasty move may put straight into danger. */
  readonly recklessness: number;
}

export interface Level {
  /** Its name as a bot. */
  readonly id: string;
  /** The character who plays it. */
  readonly name: string;
  /** Positions searched for a move, so that it plays alike on every device. */
  readonly nodes: number;
  /** Plies, besides captures and checks. */
  readonly depth?: number;
  readonly flaws?: Flaws;
}

const UNNUMBERED: readonly Omit<Level, 'id'>[] = [
  { name: 'Pip', nodes: 300, depth: 1, flaws: { whim: 110, blindness: 0.9, haste: 0.7, recklessness: 900 } },
  {
    name: 'Clover',
    nodes: 400,
    depth: 1,
    flaws: { whim: 80, blindness: 0.5, haste: 0.35, recklessness: 400 },
  },
  {
    name: 'Bramble',
    nodes: 600,
    depth: 2,
    flaws: { whim: 70, blindness: 0.25, haste: 0.16, recklessness: 200 },
  },
  {
    name: 'Mallory',
    nodes: 800,
    depth: 3,
    flaws: { whim: 55, blindness: 0.1, haste: 0.06, recklessness: 0 },
  },
  { name: 'Vesper', nodes: 1200, depth: 4, flaws: { whim: 40, blindness: 0, haste: 0, recklessness: 0 } },
  { name: 'Major Brock', nodes: 2500, flaws: { whim: 20, blindness: 0, haste: 0, recklessness: 0 } },
  { name: 'Professor Tawny', nodes: 8000 },
  { name: 'Queen Aurelia', nodes: 400_000 },
];

/** From the weakest. The last thinks by the clock instead, wherever it is given one. */
export const LEVELS: readonly Level[] = UNNUMBERED.map((level, index) => ({
  id: `level-${index + 1}`,
  ...level,
}));

export function isTopLevel(level: Level): boolean {
  return level === LEVELS.at(-1);
}
