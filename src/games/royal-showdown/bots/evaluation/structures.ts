import type { EvaluationContext } from './context';
import { PawnFiles } from './pawn-files';
import { countPawnStructure } from './pawn-structure';

/* The words of a slot. */
const KEY = 0;
const WHITE_STANDING = 1;
const BLACK_STANDING = 2;
const WHITE_ATTACK = 3;
const BLACK_ATTACK = 4;
const LOW_PASSERS = 5;
const HIGH_PASSERS = 6;
const WORDS = 8;
const NO_KEY = -1;

/** Remembers what the pawns and kings come to, as most moves leave them as they were. */
export class Structures {
  declare private readonly words: Int32Array;
  declare private readonly mask: number;
  private readonly pawns = new PawnFiles();

  /** It holds two to the power of `bits`. */
  constructor(bits: number) {
    this.words = new Int32Array(WORDS << bits).fill(NO_KEY);
    this.mask = (1 << bits) - 1;
  }

  clear(): void {
    this.words.fill(NO_KEY);
  }

  /** Starts both sides' tallies from their structure, and fills in their passed pawns. */
  startFrom(key: number, white: EvaluationContext, black: EvaluationContext): void {
    const { words } = this;
    const slot = (key & this.mask) * WORDS;
    if (words[slot + KEY] !== key) return this.learn(key, slot, white, black);
    white.standing.total = words[slot + WHITE_STANDING] ?? 0;
    black.standing.total = words[slot + BLACK_STANDING] ?? 0;
    white.attack.total = words[slot + WHITE_ATTACK] ?? 0;
    black.attack.total = words[slot + BLACK_ATTACK] ?? 0;
    const lowPassers = words[slot + LOW_PASSERS] ?? 0;
    const highPassers = words[slot + HIGH_PASSERS] ?? 0;
    white.low.passers = lowPassers & white.low.pawns;
    black.low.passers = lowPassers & black.low.pawns;
    white.high.passers = highPassers & white.high.pawns;
    black.high.passers = highPassers & black.high.pawns;
  }

  private learn(key: number, slot: number, white: EvaluationContext, black: EvaluationContext): void {
    const { words, pawns } = this;
    white.clearTallies();
    black.clearTallies();
    pawns.read(white, black);
    countPawnStructure(white, black, pawns);
    pawns.changeSides();
    countPawnStructure(black, white, pawns);

    words[slot + KEY] = key;
    words[slot + WHITE_STANDING] = white.standing.total;
    words[slot + BLACK_STANDING] = black.standing.total;
    words[slot + WHITE_ATTACK] = white.attack.total;
    words[slot + BLACK_ATTACK] = black.attack.total;
    words[slot + LOW_PASSERS] = white.low.passers | black.low.passers;
    words[slot + HIGH_PASSERS] = white.high.passers | black.high.passers;
  }
}
