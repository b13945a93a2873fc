/* All that depends on the pawns and kings alone, and so can be remembered by their key. */

import { distanceBetween } from '../board/geometry';
import { KING, PAWN, pieceOf } from '../board/pieces';
import { fileOf, forwardFor, rankFor } from '../board/squares';
import type { Square } from '../board/squares';
import { beyond, firstFrom } from './pawn-files';
import type { Survey } from './survey';
import * as terms from './terms';

function countNeighbours({ side, pawns, tally }: Survey, square: Square): void {
  const file = fileOf(square);
  const rank = rankFor(side, square);
  const friends = pawns.own(file - 1) | pawns.own(file + 1);
  const sentries = pawns.enemy(file - 1) | pawns.enemy(file + 1);

  if (beyond(pawns.own(file), rank)) tally.add(terms.DOUBLED);
  if (friends & (1 << rank)) tally.add(terms.ABREAST + rank);
  if (friends & (1 << (rank - 1))) tally.add(terms.SUPPORTED + rank);

  const isLeftBehind = firstFrom(friends, 0) > rank && (sentries & (1 << (rank + 2))) !== 0;
  if (friends !== 0 && !isLeftBehind) return;
  tally.add(isLeftBehind ? terms.BACKWARD : terms.ISOLATED);
  if (!beyond(pawns.enemy(file), rank)) tally.add(terms.EXPOSED);
}

function countPasser({ side, board, tally }: Survey, square: Square): void {
  const rank = rankFor(side, square);
  const ahead = square + forwardFor(side);
  tally.add(terms.PASSER + rank);
  tally.addTimes(terms.PASSER_OWN_KING + rank, distanceBetween(board.kingOf(side), ahead));
  tally.addTimes(terms.PASSER_ENEMY_KING + rank, distanceBetween(board.kingOf(side ^ 1), ahead));
}

function countShelter({ side, board, pawns, tally }: Survey): void {
  const king = board.kingOf(side);
  const rank = rankFor(side, king);
  const middle = Math.min(6, Math.max(1, fileOf(king)));
  tally.add(terms.squareTerm(side, KING, king));
  for (let file = middle - 1; file <= middle + 1; file++) {
    const shelter = file === fileOf(king) ? terms.SHELTER_AHEAD : terms.SHELTER_BESIDE;
    tally.add(shelter + firstFrom(pawns.own(file), rank));
    tally.add(terms.STORM + firstFrom(pawns.enemy(file), rank));
  }
}

export function countPawnStructure(survey: Survey): void {
  const { side, board, pawns, tally } = survey;
  const pawn = pieceOf(side, PAWN);
  for (let index = board.count(pawn) - 1; index >= 0; index--) {
    const square = board.squareOf(pawn, index);
    tally.add(terms.MATERIAL + PAWN);
    tally.add(terms.squareTerm(side, PAWN, square));
    countNeighbours(survey, square);
  }
  for (let index = 0; index < pawns.passerCount; index++) countPasser(survey, pawns.passers[index] ?? 0);
  countShelter(survey);
}
