import { itemAt } from './arrays';
import { isRefusal, refuse } from './contract';
import type { Game, Refusal, Rules, Seat, Seed, Step } from './contract';
import { firstIssue, InputError } from './errors';
import { isUndo, moveEntry } from './log';
import type { Entry, MoveEntry } from './log';

const CHECKPOINT_EVERY = 32;
const RECENT_CHECKPOINTS = 4;
const START = -1;

/** What a match is before its first move. */
export interface Origin<G extends Game> {
  readonly setup: G['setup'];
  readonly seed: Seed;
  readonly rulesVersion: number;
}

export interface Past<G extends Game> {
  readonly moves: readonly Entry<G['move']>[];
  readonly state: G['state'];
}

/** A log that only grows, and the state that it leads to. It knows no clock, storage or screen. */
export class Timeline<G extends Game> {
  private readonly entries: Entry<G['move']>[] = [];
  /** For each length of the log, the index of the last move that had not been undone. */
  private readonly heads: number[] = [START];
  /** The state after the move at an index. */
  private readonly checkpoints = new Map<number, G['state']>();
  private current: G['state'];

  /** Given a `past`, it resumes from that state and replays only when asked to look back. */
  constructor(
    readonly rules: Rules<G>,
    readonly origin: Origin<G>,
    past?: Past<G>,
  ) {
    for (const entry of past?.moves ?? []) this.push(entry);
    this.current = past ? past.state : this.stateAt(0);
    this.checkpoints.set(this.head, this.current);
  }

  get state(): G['state'] {
    return this.current;
  }

  get log(): readonly Entry<G['move']>[] {
    return this.entries;
  }

  /** Plays a move, merging it into the last entry where the rules allow. */
  play(seat: Seat, move: unknown, ms = 0): Step<G> | Refusal {
    return this.advance(seat, move, ms, { merge: true });
  }

  undoable(seat: Seat): number {
    if (!this.hasSeat(seat)) return 0;
    return this.rules.undoable?.(this.current, this.entries, seat) ?? 0;
  }

  undo(seat: Seat, count = 1): Step<G> | Refusal {
    const allowed = Number.isInteger(count) && count >= 1 && count <= this.undoable(seat);
    const target = allowed ? this.headAfterUndo(count) : undefined;
    if (target === undefined) return refuse('That cannot be taken back.');
    this.current = this.stateAfter(target);
    this.checkpoints.set(target, this.current);
    this.push({ seat, undo: count });
    return { state: this.current, events: [] };
  }

  /** Adds an entry of another log exactly as it stands, with every check of live play. */
  append(entry: Entry<unknown>): Step<G> | Refusal {
    if (isUndo(entry)) return this.undo(entry.seat, entry.undo);
    return this.advance(entry.seat, entry.move, entry.ms ?? 0, { merge: false });
  }

  /** The state when the log had `position` entries. */
  stateAt(position: number): G['state'] {
    return this.stateAfter(itemAt(this.heads, position));
  }

  private get head(): number {
    return itemAt(this.heads, this.entries.length);
  }

  private hasSeat(seat: Seat): boolean {
    return Number.isInteger(seat) && seat >= 0 && seat < this.rules.seats(this.origin.setup);
  }

  private advance(seat: Seat, move: unknown, ms: number, { merge }: { merge: boolean }): Step<G> | Refusal {
    if (!this.hasSeat(seat)) return refuse('There is no such seat in this game.');
    const parsed = this.rules.schemas.move.safeParse(move);
    if (!parsed.success) return refuse(`That is not a move in this game (${firstIssue(parsed.error)}).`);
    const step = this.rules.apply(this.current, seat, parsed.data, ms);
    if (isRefusal(step)) return step;

    const entry = moveEntry(seat, parsed.data, ms);
    const merged = merge ? this.mergedWithLast(entry) : null;
    if (merged) this.entries[this.entries.length - 1] = merged;
    else this.push(entry);
    this.current = step.state;
    this.checkpoints.set(this.head, step.state);
    return step;
  }

  private mergedWithLast(entry: MoveEntry<G['move']>): MoveEntry<G['move']> | null {
    const last = this.entries.at(-1);
    if (!this.rules.join || !last || isUndo(last) || last.seat !== entry.seat) return null;
    const move = this.rules.join(last.move, entry.move);
    return move === null ? null : moveEntry(entry.seat, move, (last.ms ?? 0) + (entry.ms ?? 0));
  }

  private push(entry: Entry<G['move']>): void {
    const index = this.entries.length;
    const head = isUndo(entry) ? this.headAfterUndo(entry.undo) : index;
    if (head === undefined) throw new InputError(`Entry ${index + 1} takes back moves that were never made.`);
    this.entries.push(entry);
    this.heads.push(head);
    const stale = index - RECENT_CHECKPOINTS;
    if (stale % CHECKPOINT_EVERY !== 0) this.checkpoints.delete(stale);
  }

  private headAfterUndo(count: number): number | undefined {
    let head = this.head;
    for (let undone = 0; undone < count; undone++) {
      if (head === START) return undefined;
      head = itemAt(this.heads, head);
    }
    return head;
  }

  private stateAfter(target: number): G['state'] {
    const path: number[] = [];
    let from = target;
    while (from !== START && !this.checkpoints.has(from)) {
      path.push(from);
      from = itemAt(this.heads, from);
    }
    const { setup, seed, rulesVersion } = this.origin;
    let state = this.checkpoints.get(from) ?? this.rules.start(setup, seed, rulesVersion);
    for (const index of path.reverse()) {
      state = this.reapply(state, index);
      if (index % CHECKPOINT_EVERY === 0) this.checkpoints.set(index, state);
    }
    return state;
  }

  private reapply(state: G['state'], index: number): G['state'] {
    const entry = itemAt(this.entries, index);
    if (isUndo(entry)) throw new TypeError('Only moves are ever the head of the log');
    const step = this.rules.apply(state, entry.seat, entry.move, entry.ms ?? 0);
    if (isRefusal(step)) throw new InputError(`Entry ${index + 1} of the log is refused: ${step.refused}`);
    return step.state;
  }
}
