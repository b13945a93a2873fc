export interface MoveEntry<Move> {
  readonly seat: number;
  readonly move: Move;
  /** The time since the entry before; left out when 0. */
  readonly ms?: number;
}

export interface UndoEntry {
  readonly seat: number;
  /** How many moves were taken back. */
  readonly undo: number;
}

export type Entry<Move> = MoveEntry<Move> | UndoEntry;

export function isUndo<Move>(entry: Entry<Move>): entry is UndoEntry {
  return 'undo' in entry;
}

export function moveEntry<Move>(seat: number, move: Move, ms: number): MoveEntry<Move> {
  return ms > 0 ? { seat, move, ms } : { seat, move };
}
