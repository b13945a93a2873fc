import type { NewMatch } from '../../../../engine/match/new-record';
import type { Lesson } from '../../../../ui/play/tutorial';
import type { BoardMove, State } from '../../rules/types';

const SCRIPT: readonly (BoardMove & { readonly text: string })[] = [
  { from: 'b6', to: 'b7', text: 'Choose the white pawn, then the dot in front of it.' },
  { from: 'd5', to: 'c3', text: 'You play both sides. Drag Black’s knight onto White’s to capture it.' },
  { from: 'e1', to: 'g1', text: 'Castle: move the king two squares, or drag it onto its rook.' },
  { from: 'c3', to: 'e2', text: 'Attack the white king with the knight. That is check.' },
  { from: 'g1', to: 'h1', text: 'A check must be answered at once. Step into the corner.' },
  { from: 'e2', to: 'f4', text: 'Move the knight away. Black has overlooked something…' },
  { from: 'b7', to: 'a8', promotion: 'q', text: 'Take the rook with the pawn, and promote it to a queen.' },
];

export const tutorial: NewMatch = {
  setup: { fen: 'r5k1/5ppp/1P6/3n4/8/2N5/5PPP/4K2R w K - 0 1', tutorial: true },
};

export const lessons: readonly Lesson<State>[] = [
  ...SCRIPT.map(({ text }, index) => ({ text, isDone: ({ plies }: State) => plies.length > index })),
  { text: 'Checkmate! The king is attacked and has no way out. You are ready.' },
];

export function scriptedMove({ plies }: State): BoardMove | undefined {
  return SCRIPT[plies.length];
}

/** What to tell a learner who plays something other than the lesson. */
export function offScript(state: State, move: BoardMove): string | null {
  const wanted = scriptedMove(state);
  if (!wanted) return null;
  if (wanted.from !== move.from || wanted.to !== move.to)
    return 'That is legal, but for now follow the arrow.';
  return wanted.promotion === move.promotion
    ? null
    : 'Any of the four is allowed, but choose the queen this time.';
}
