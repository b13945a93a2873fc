/** What a piece did as it locked. */
export interface Lock {
  /** How many blocks the piece has. */
  readonly size: number;
  readonly lines: number;
  /** How many of the lines were above the heat line. */
  readonly hotLines: number;
  readonly isSpin: boolean;
  /** How many clears in a row came before this one; 0 if it cleared nothing. */
  readonly combo: number;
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

/** Standing changes to the rules. Each is a number, and those of all gear are added up. */
export const BASE_TRAITS = {
  holdSockets: 0,
  previews: 3,
  /** In percent. */
  gravity: 100,
  /** In percent. */
  incantationTime: 100,
  /** One curse in this many is warded off, starting with the first; 0 for none. */
  wardEvery: 0,
  /** How many pieces in a row may clear nothing without ending a combo. */
  comboGrace: 0,
  scarsSpared: 0,
  /** How many rows are vented from the bottom in place of a fight's first top-out. */
  ventRows: 0,
};

export type Traits = typeof BASE_TRAITS;

/** A relic or an upgrade. */
export interface Gear extends Effect {
  readonly name: string;
  readonly text: string;
  readonly traits?: Partial<Traits>;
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

/** Gives one number to both the text and the effect of a card, so that they cannot disagree. */
export function tuned<Card>(value: number, card: (value: number) => Card): Card {
  return card(value);
}
