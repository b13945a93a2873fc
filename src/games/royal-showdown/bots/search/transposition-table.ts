import { NO_MOVE } from '../board/moves';
import type { Move } from '../board/moves';
import type { State } from '../board/state';
import { flip, seenLater } from './scores';

/* What a stored score says of the true one. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
const EXACT = AT_LEAST | AT_MOST;

/* The words of a slot. */
const KEY = 0;
const MOVE = 1;
const SCORES = 2;
const DETAILS = 3;
const WORDS = 4;

/** A slot gives way to a result that is at most this much shallower. */
const DEPTH_GRACE = 3;

/** What is known of one position. A search keeps one for each ply, and has it filled in. */
export class Entry {
  move: Move = NO_MOVE;
  score = 0;
  evaluation = 0;
  depth = 0;
  /** 0 if the position was not found. */
  bound = 0;

  /** Whether the score already decides a search between `alpha` and `beta`. */
  settles(alpha: number, beta: number): boolean {
    const { bound, score } = this;
    return bound === EXACT || (bound === AT_LEAST && score >= beta) || (bound === AT_MOST && score <= alpha);
  }

  /** The evaluation, or the score where that is known to be nearer the truth. */
  refine(evaluation: number): number {
    return this.bound & (this.score > evaluation ? AT_LEAST : AT_MOST) ? this.score : evaluation;
  }
}

/** The transposition table: results by position, so that one reached by another road is not searched again. */
export class TranspositionTable {
  declare private readonly words: Int32Array;
  declare private readonly mask: number;
  private age = 0;

  /** It holds two to the power of `bits` positions, at 16 bytes each. */
  constructor(bits: number) {
    this.words = new Int32Array(WORDS << bits);
    this.mask = (1 << bits) - 1;
  }

  clear(): void {
    this.words.fill(0);
    this.age = 0;
  }

  /** Lets anything that is stored so far be replaced. */
  growOlder(): void {
    this.age = (this.age + 1) & 255;
  }

  read(state: State, ply: number, entry: Entry): void {
    const { words } = this;
    const slot = (state.lowKey & this.mask) * WORDS;
    if (words[slot + KEY] !== state.highKey) {
      entry.bound = 0;
      entry.move = NO_MOVE;
      return;
    }
    const scores = words[slot + SCORES] ?? 0;
    const details = words[slot + DETAILS] ?? 0;
    entry.move = words[slot + MOVE] ?? NO_MOVE;
    entry.score = seenLater((scores << 16) >> 16, flip(ply));
    entry.evaluation = scores >> 16;
    entry.depth = details & 255;
    entry.bound = (details >> 8) & EXACT;
  }

  write(
    state: State,
    ply: number,
    depth: number,
    bound: number,
    score: number,
    evaluation: number,
    move: Move,
  ): void {
    const { words, age } = this;
    const slot = (state.lowKey & this.mask) * WORDS;
    const details = words[slot + DETAILS] ?? 0;
    const isWorthKeeping = details >> 16 === age && (details & 255) > depth + DEPTH_GRACE;
    if (isWorthKeeping && bound !== EXACT) return;

    if (move !== NO_MOVE || words[slot + KEY] !== state.highKey) words[slot + MOVE] = move;
    words[slot + KEY] = state.highKey;
    words[slot + SCORES] = (seenLater(score, ply) & 0xffff) | (evaluation << 16);
    words[slot + DETAILS] = depth | (bound << 8) | (age << 16);
  }
}
