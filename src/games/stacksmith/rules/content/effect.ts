import type { Rows } from '../well/board';
import type { Cell } from '../well/geometry';

/** What a piece did as it locked. */
export interface Lock {
  readonly shape: string;
  /** Where its blocks came to lie. */
  readonly cells: readonly Cell[];
  /** How many blocks the piece has. */
  readonly size: number;
  readonly lines: number;
  /** The rows that it cleared, and how high the stack then stands. */
  readonly rows: readonly number[];
  readonly height: number;
  /** How many of the lines were above the heat line. */
  readonly hotLines: number;
  readonly isSpin: boolean;
  /** How many clears in a row came before this one; 0 if it cleared nothing. */
  readonly combo: number;
  /** How many pieces in a row had cleared nothing before it. */
  readonly misses: number;
  readonly isBackToBack: boolean;
  readonly isPerfect: boolean;
  /** How many of the cleared blocks were junk. */
  readonly junk: number;
  /** How many different shapes had blocks cleared. */
  readonly kinds: number;
}

/** What is added to a lock. */
export interface Effect {
  /** Damage also pays. */
  readonly damage?: (lock: Lock) => number;
  readonly pay?: (lock: Lock) => number;
  /** Seconds by which the coming curse is put off, or brought nearer if negative. */
  readonly delay?: (lock: Lock) => number;
}

/** Standing changes to the rules. Each is a number, and those of all gear are added up. One that is 0 is off. */
export const BASE_TRAITS = {
  holdSockets: 0,
  previews: 3,
  /** How many times running each drawn shape is dealt. */
  copies: 1,
  /** Columns of wall at each side of the well. */
  walls: 0,
  /** Rows from this one up, scars counted, are above the heat line. */
  heatLine: 7,
  /** One curse in this many is warded off, starting with the first. */
  wardEvery: 0,
  /** Curses that act on pieces, and not on the stack, are warded off. */
  wardsHexes: 0,
  /** The damage that a warded curse does to its caster, for each level of its power. */
  reflection: 0,
  /** The lines of charge that a warded curse gives to the smith's ability. */
  wardCharge: 0,
  /** Junk rises with its gaps under the deepest column. */
  alignsGaps: 0,
  /** How many pieces in a row may clear nothing without ending a combo. */
  comboGrace: 0,
  /** A small clear does not end a back-to-back. */
  keepsBackToBack: 0,
  /** A piece that locks under a block counts as a spin. */
  tucksSpin: 0,
  /** How many times the added damage of relics counts, and that of shapes and augments. */
  relicTriggers: 1,
  perkTriggers: 1,
  scarsSpared: 0,
  /** How many rows are vented from the bottom in place of a fight's first top-out. */
  ventRows: 0,
  /** The rows that a fight starts with: of the smith's own blocks around a shaft, and of junk. */
  foundationRows: 0,
  junkRows: 0,
  /** Added to an enemy's fury, and to the power of its curses. */
  fury: 0,
  cursePower: 0,

  // The rest are in percent.
  gravity: 100,
  incantationTime: 100,
  abilityCost: 100,
  hazardInterval: 100,
  enemyHealth: 100,
  prices: 100,
};

export type Traits = typeof BASE_TRAITS;

/** As much of a bag as gear looks at. A weight is in halves. */
export type Weights = readonly { readonly shape: string; readonly halves: number }[];

/** A change to the stack, apart from any piece. Each block that it destroys deals `worth`. */
export interface Sweep {
  readonly rows: Rows;
  readonly worth: number;
}

/** The stack just after a clear. */
export interface Aftermath {
  readonly rows: Rows;
  readonly lock: Lock;
  /** The lines that went, as they were. */
  readonly cleared: Rows;
  readonly bag: Weights;
}

/** A relic, an upgrade, a smith's knack or a tier. */
export interface Gear extends Effect {
  readonly name: string;
  readonly text: string;
  readonly traits?: Partial<Traits>;
  /** Multiplies all the damage of a lock. */
  readonly percent?: (lock: Lock, bag: Weights) => number;
  /** Whether a shape melts as it lands. `isHot` if it rests above the heat line. */
  readonly melts?: (shape: string, isHot: boolean) => boolean;
  /** Whether a lock wards off the coming curse, which is `seconds` away. */
  readonly wards?: (lock: Lock, seconds: number) => boolean;
  /** Whether the same shape comes next. */
  readonly repeats?: (lock: Lock) => boolean;
  readonly sweeps?: (aftermath: Aftermath) => Sweep | null;
}

export type Landing = 'rigid' | 'melts' | 'sinks';

/** What a mutation or an augment does for its own shape. */
export interface Perk {
  /** Counts when the shape itself locks. */
  readonly played?: Effect;
  /** Counts once for each of the shape's blocks in a clear, whichever piece makes it. */
  readonly eachBlock?: Effect;
  readonly lands?: Landing;
  readonly keepsCombo?: boolean;
  readonly alwaysSpins?: boolean;
  /** Junk that the piece touches as it locks is reforged into blocks of its own. */
  readonly reforges?: boolean;
}

/** `retuned` makes the same card with another number, for an earlier edition. */
export type Tuned<Card> = Card & { readonly retuned: (value: number) => Card };

/** Gives one number to both the text and the effect of a card, so that they cannot disagree. */
export function tuned<Card>(value: number, card: (value: number) => Card): Tuned<Card> {
  return { ...card(value), retuned: card };
}

/** A percentage as a card prints it: 150 is ×1.5. */
export function times(percent: number): string {
  return `×${percent / 100}`;
}
