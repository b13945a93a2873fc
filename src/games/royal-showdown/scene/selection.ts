import type { Shape } from '../formats/comments';
import { placementOf } from '../rules/board';
import type { BoardMove, Colour, Square } from '../rules/types';

/** All that the player has begun in one position. */
export interface Selection {
  readonly fen: string;
  readonly selected: Square | null;
  readonly isDragging: boolean;
  readonly over?: Square;
  /** Where a piece has been let go: as its move is sent, and once that has led here. */
  readonly dropping?: Square;
  readonly dropped?: Square;
  readonly promoting: BoardMove | null;
  readonly drawn: readonly Shape[];
}

export function emptySelection(fen: string): Selection {
  return { fen, selected: null, isDragging: false, promoting: null, drawn: [] };
}

/** A lone player keeps hold of a piece while the other side moves, unless that move takes it. */
export function selectionAfterMove(hand: Selection, fen: string, loneSide: Colour | undefined): Selection {
  const { selected, promoting, dropping } = hand;
  const isStillHeld =
    loneSide && selected && !promoting && placementOf(fen).get(selected)?.colour === loneSide;
  return isStillHeld
    ? { ...hand, fen, drawn: [], dropped: undefined }
    : { ...emptySelection(fen), dropped: dropping };
}
