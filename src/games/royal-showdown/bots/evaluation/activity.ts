/* Where the pieces stand and how far they reach. Walking their moves also fills in the attack map. */

import { endStep, firstStep, slides, STEPS } from '../board/geometry';
import { BISHOP, EDGE, EMPTY, KING, KNIGHT, PAWN, pieceOf, QUEEN, roleOf, ROOK } from '../board/pieces';
import type { Role } from '../board/pieces';
import { EAST, fileOf, forwardFor, rankFor, shadeOf, WEST } from '../board/squares';
import type { Square } from '../board/squares';
import { BY_KING, BY_PAWN } from './attack-map';
import { beyond } from './pawn-files';
import type { Survey } from './survey';
import * as terms from './terms';

/** Indexed by role, from the knight. */
const MOBILITY = Int32Array.of(
  terms.KNIGHT_MOBILITY,
  terms.BISHOP_MOBILITY,
  terms.ROOK_MOBILITY,
  terms.QUEEN_MOBILITY,
);
const MOST_KING_ATTACKERS = 4;
const FIRST_OUTPOST_RANK = 3;
/** With this many pawns, a knight or a rook is worth just its material. */
const USUAL_PAWNS = 5;

/** Comes first for both sides, as the reach of a piece is judged by the enemy's pawns and king. */
export function markPawnsAndKing({ side, board, map, attacks }: Survey): void {
  map.clear();
  const pawn = pieceOf(side, PAWN);
  for (let index = board.count(pawn) - 1; index >= 0; index--) {
    const ahead = board.squareOf(pawn, index) + forwardFor(side);
    attacks[ahead + EAST] = BY_PAWN;
    attacks[ahead + WEST] = BY_PAWN;
  }
  const king = board.kingOf(side);
  for (let index = firstStep(KING), end = endStep(KING); index < end; index++) {
    const square = king + (STEPS[index] ?? 0);
    attacks[square] = (attacks[square] ?? 0) | BY_KING;
  }
}

/** Returns whether the piece attacks a square next to the enemy king. */
function countReach({ side, board, attacks, guards, tally }: Survey, role: Role, from: Square): boolean {
  const { cells } = board;
  const isSlider = slides(role);
  const ownPawn = pieceOf(side, PAWN);
  let free = 0;
  let nearKing = 0;
  for (let index = firstStep(role), end = endStep(role); index < end; index++) {
    const step = STEPS[index] ?? 0;
    for (let to = from + step; ; to += step) {
      const found = cells[to];
      if (found === EDGE) break;
      const guarded = guards[to] ?? 0;
      attacks[to] = (attacks[to] ?? 0) | (1 << role);
      // Sums and not tests, as the processor cannot guess these.
      free += Number(found !== ownPawn) & ~(guarded >> PAWN);
      nearKing += guarded >> KING;
      if (found !== EMPTY || !isSlider) break;
    }
  }
  tally.add((MOBILITY[role - KNIGHT] ?? 0) + free);
  tally.addTimes(terms.KING_RING_ATTACK + role, nearKing);
  return nearKing > 0;
}

function countMinor({ side, board, attacks, pawns, tally }: Survey, role: Role, square: Square): void {
  const file = fileOf(square);
  const rank = rankFor(side, square);
  if (role === BISHOP) tally.addTimes(terms.BISHOP_PAWNS, pawns.onShade(shadeOf(square)));
  else tally.addTimes(terms.KNIGHT_PAWNS, board.count(pieceOf(side, PAWN)) - USUAL_PAWNS);
  if (roleOf(board.at(square + forwardFor(side))) === PAWN) tally.add(terms.MINOR_BEHIND_PAWN);

  if (rank < FIRST_OUTPOST_RANK || !((attacks[square] ?? 0) & BY_PAWN)) return;
  if (beyond(pawns.enemy(file - 1) | pawns.enemy(file + 1), rank)) return;
  tally.add(role === BISHOP ? terms.BISHOP_OUTPOST : terms.KNIGHT_OUTPOST);
}

function countRook({ side, board, pawns, tally }: Survey, square: Square): void {
  const file = fileOf(square);
  tally.addTimes(terms.ROOK_PAWNS, board.count(pieceOf(side, PAWN)) - USUAL_PAWNS);
  if (pawns.own(file)) return;
  tally.add(pawns.enemy(file) ? terms.ROOK_HALF_OPEN_FILE : terms.ROOK_OPEN_FILE);
}

export function countActivity(survey: Survey): void {
  const { side, board, tally } = survey;
  let kingAttackers = 0;
  for (let role = KNIGHT; role <= QUEEN; role++) {
    const piece = pieceOf(side, role);
    for (let index = board.count(piece) - 1; index >= 0; index--) {
      const square = board.squareOf(piece, index);
      tally.add(terms.MATERIAL + role);
      tally.add(terms.squareTerm(side, role, square));
      if (countReach(survey, role, square)) kingAttackers++;
      if (role <= BISHOP) countMinor(survey, role, square);
      else if (role === ROOK) countRook(survey, square);
    }
  }
  if (board.count(pieceOf(side, BISHOP)) > 1) tally.add(terms.BISHOP_PAIR);
  if (board.count(pieceOf(side, QUEEN)) > 0) {
    tally.add(terms.KING_ATTACKERS + Math.min(kingAttackers, MOST_KING_ATTACKERS));
  }
}
