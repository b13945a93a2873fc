/* All that depends on the pawns and kings alone, and so can be remembered by their key. */

import { distanceBetween } from '../board/geometry';
import { KING, PAWN, pieceOf } from '../board/pieces';
import type { Side } from '../board/pieces';
import { fileOf, forwardFor, rankFor } from '../board/squares';
import type { Square } from '../board/squares';
import { beyond, firstFrom } from './pawn-files';
import type { PawnFiles } from './pawn-files';
import type { Survey } from './survey';
import * as terms from './terms';

/** Whether no pawn stands in its way, and no enemy pawn can capture it as it runs. */
export function isPasser(pawns: PawnFiles, side: Side, square: Square): boolean {
  const file = fileOf(square);
  const enemies = pawns.enemy(side, file - 1) | pawns.enemy(side, file) | pawns.enemy(side, file + 1);
  return beyond(enemies | pawns.own(side, file), rankFor(side, square)) === 0;
}

function countNeighbours({ pawns, tally }: Survey, side: Side, square: Square): void {
  const file = fileOf(square);
  const rank = rankFor(side, square);
  const friends = pawns.own(side, file - 1) | pawns.own(side, file + 1);
  const sentries = pawns.enemy(side, file - 1) | pawns.enemy(side, file + 1);

  if (beyond(pawns.own(side, file), rank)) tally.add(terms.DOUBLED);
  if (friends & (1 << rank)) tally.add(terms.ABREAST + rank);
  if (friends & (1 << (rank - 1))) tally.add(terms.SUPPORTED + rank);

  const isLeftBehind = firstFrom(friends, 0) > rank && (sentries & (1 << (rank + 2))) !== 0;
  if (friends !== 0 && !isLeftBehind) return;
  tally.add(isLeftBehind ? terms.BACKWARD : terms.ISOLATED);
  if (!beyond(pawns.enemy(side, file), rank)) tally.add(terms.EXPOSED);
}

function countPasser({ board, tally }: Survey, side: Side, square: Square): void {
  const rank = rankFor(side, square);
  const ahead = square + forwardFor(side);
  tally.add(terms.PASSER + rank);
  tally.addTimes(terms.PASSER_OWN_KING + rank, distanceBetween(board.kingOf(side), ahead));
  tally.addTimes(terms.PASSER_ENEMY_KING + rank, distanceBetween(board.kingOf(side ^ 1), ahead));
}

function countShelter({ board, pawns, tally }: Survey, side: Side): void {
  const king = board.kingOf(side);
  const rank = rankFor(side, king);
  const middle = Math.min(6, Math.max(1, fileOf(king)));
  tally.add(terms.squareTerm(side, KING, king));
  for (let file = middle - 1; file <= middle + 1; file++) {
    const shelter = file === fileOf(king) ? terms.SHELTER_AHEAD : terms.SHELTER_BESIDE;
    tally.add(shelter + firstFrom(pawns.own(side, file), rank));
    tally.add(terms.STORM + firstFrom(pawns.enemy(side, file), rank));
  }
}

export function countPawnStructure(survey: Survey, side: Side): void {
  const { board, pawns, tally } = survey;
  const pawn = pieceOf(side, PAWN);
  for (let index = board.count(pawn) - 1; index >= 0; index--) {
    const square = board.squareOf(pawn, index);
    tally.add(terms.MATERIAL + PAWN);
    tally.add(terms.squareTerm(side, PAWN, square));
    countNeighbours(survey, side, square);
    if (isPasser(pawns, side, square)) countPasser(survey, side, square);
  }
  countShelter(survey, side);
}
