import { sum } from 'es-toolkit';
import { isRefusal } from '../../core/contract';
import type { Game, Seat } from '../../core/contract';
import type { MoveEntry } from '../../core/log';
import { predict } from '../../core/real-time';
import type { RealTimeRules } from '../../core/real-time';

/** A move that the host has played, and how much of it has been displayed. */
export interface Confirmed<G extends Game> {
  readonly seat: Seat;
  readonly ms: number;
  readonly beats: readonly G['move'][];
  shown: number;
  /** It is not shown before this time. */
  readonly from: number;
  /** The milestones in it, if it was this screen's own. */
  readonly milestones: number;
  /** The host's view after it. */
  readonly view: G['view'];
}

/** The host's moves that are not fully displayed yet, in order, and the view before them. */
export class Backlog<G extends Game> {
  moves: Confirmed<G>[] = [];

  constructor(
    private readonly rules: RealTimeRules<G>,
    public base: G['view'],
  ) {}

  /** The host's newest view. */
  get latest(): G['view'] {
    return this.moves.at(-1)?.view ?? this.base;
  }

  restart(base: G['view']): void {
    this.base = base;
    this.moves = [];
  }

  addShown({ seat, move }: MoveEntry<G['move']>, view: G['view'], milestones: number): void {
    this.moves.push({ seat, ms: 0, beats: [move], shown: 1, from: 0, milestones, view });
  }

  addUnseen(entry: MoveEntry<G['move']>, view: G['view'], from: number): void {
    const beats = this.beatsPlayed(entry, view);
    this.moves.push({ seat: entry.seat, ms: entry.ms ?? 0, beats, shown: 0, from, milestones: 0, view });
  }

  /** Each seat's oldest move that has more to show. */
  nextOfEachSeat(): Confirmed<G>[] {
    const unseen = this.moves.filter(({ beats, shown }) => shown < beats.length);
    return unseen.filter((move) => unseen.find(({ seat }) => seat === move.seat) === move);
  }

  /** About how many ticks of a seat's play are still to be shown. */
  unseenBeats(seat: Seat): number {
    return sum(this.moves.map((move) => (move.seat === seat ? move.beats.length - move.shown : 0)));
  }

  /** Advances the base view past the oldest moves that are fully displayed. Returns whether there were any. */
  retire(): boolean {
    const { length } = this.moves;
    for (let head = this.moves[0]; head && head.shown === head.beats.length; head = this.moves[0]) {
      this.base = head.view;
      this.moves.shift();
    }
    return this.moves.length < length;
  }

  /** The displayed part of the backlog, as moves to apply to the base view. */
  shownMoves(): MoveEntry<G['move']>[] {
    return this.moves.flatMap(({ seat, ms, beats, shown }) =>
      beats.slice(0, shown).map((move) => ({ seat, move, ms })),
    );
  }

  // Rules may drop the rest of a run when its seat's clock stops, and that rest must not be shown.
  private beatsPlayed({ seat, move }: MoveEntry<G['move']>, after: G['view']): G['move'][] {
    const { realTime } = this.rules;
    if (realTime.ticksOf(move) === null) return [move];
    const beats = realTime.beatsOf(move);
    if (realTime.clockOf(after, seat) !== null) return beats;
    let view = this.latest;
    for (const [index, beat] of beats.entries()) {
      const step = predict(this.rules, view, { seat, move: beat });
      if (isRefusal(step)) return beats.slice(0, index);
      view = step.view;
    }
    return beats;
  }
}
