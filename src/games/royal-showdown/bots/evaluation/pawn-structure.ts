/* All that depends on the pawns and kings alone, and so can be remembered by their key. */

import { distanceBetween } from '../board/geometry';
import { PAWN, pieceOf } from '../board/pieces';
import { countOf, topOf } from '../board/sets';
import { fileOf, forwardFor, rankFor, rankOf } from '../board/squares';
import type { Square } from '../board/squares';
import type { EvaluationContext, Zone } from './context';
import { beyond, firstFrom } from './pawn-files';
import type { PawnFiles } from './pawn-files';
import { countPlacement } from './placement';
import * as terms from './terms';

function fromEdge(file: number): number {
  return Math.min(file, 7 - file);
}

function countNeighbours(
  { standing }: EvaluationContext,
  pawns: PawnFiles,
  file: number,
  rank: number,
): void {
  const friends = pawns.own(file - 1) | pawns.own(file + 1);
  const sentries = pawns.enemy(file - 1) | pawns.enemy(file + 1);
  if (beyond(pawns.own(file), rank)) standing.add(terms.DOUBLED);
  standing.addTimes(terms.ABREAST + rank, (friends >> rank) & 1);
  standing.addTimes(terms.SUPPORTED + rank, (friends >> (rank - 1)) & 1);
  standing.addTimes(terms.RAMMED + rank, beyond(pawns.enemy(file), rank) & 1);

  const hasHelp = (friends & ((2 << rank) - 1)) !== 0;
  if (hasHelp || (friends !== 0 && (sentries & (4 << rank)) === 0)) return;
  standing.add(friends === 0 ? terms.ISOLATED + fromEdge(file) : terms.BACKWARD);
  if (!beyond(pawns.enemy(file), rank)) standing.add(terms.EXPOSED);
}

function countPasser(us: EvaluationContext, them: EvaluationContext, pawns: PawnFiles, square: Square): void {
  const { side, standing } = us;
  const file = fileOf(square);
  const rank = rankFor(side, square);
  const ahead = square + forwardFor(side);
  standing.add(terms.PASSER + rank);
  standing.add(terms.PASSER_FILE + fromEdge(file));
  standing.addTimes(terms.PASSER_OWN_KING + rank, distanceBetween(us.king, ahead));
  standing.addTimes(terms.PASSER_ENEMY_KING + rank, distanceBetween(them.king, ahead));
  if ((pawns.own(file - 1) | pawns.own(file + 1)) & (3 << (rank - 1)))
    standing.add(terms.PASSER_CONNECTED + rank);
}

function isCandidate(pawns: PawnFiles, file: number, rank: number): boolean {
  const notAhead = (2 << rank) - 1;
  const helpers = (pawns.own(file - 1) & notAhead) | ((pawns.own(file + 1) & notAhead) << 8);
  const sentries = beyond(pawns.enemy(file - 1), rank) | (beyond(pawns.enemy(file + 1), rank) << 8);
  return countOf(helpers) >= countOf(sentries);
}

/** Also notes the zone's passed pawns. */
function countPawnsIn(zone: Zone, us: EvaluationContext, them: EvaluationContext, pawns: PawnFiles): void {
  zone.passers = 0;
  for (let left = zone.pawns; left !== 0; left ^= 1 << topOf(left)) {
    const square = zone.half + topOf(left);
    const file = fileOf(square);
    const rank = rankFor(us.side, square);
    countPlacement(us, them, PAWN, square);
    countNeighbours(us, pawns, file, rank);
    if (beyond(pawns.own(file) | pawns.enemy(file), rank)) continue;
    if (!beyond(pawns.enemy(file - 1) | pawns.enemy(file + 1), rank)) {
      zone.passers |= 1 << square;
      countPasser(us, them, pawns, square);
    } else if (isCandidate(pawns, file, rank)) {
      us.standing.add(terms.CANDIDATE + rank);
    }
  }
}

/** A poor shelter counts against its own side, and again in the enemy's attack. */
function countShelter(
  { standing, king, turning }: EvaluationContext,
  { attack }: EvaluationContext,
  pawns: PawnFiles,
): void {
  const rank = rankOf(king ^ turning);
  const middle = Math.min(6, Math.max(1, fileOf(king)));
  standing.add(terms.KING_SQUARE + 4 * rank + fileOf(king ^ turning));
  attack.add(terms.ATTACK_KING_FILE + fileOf(king ^ turning));
  attack.add(terms.ATTACK_KING_RANK + rank);
  for (let file = middle - 1; file <= middle + 1; file++) {
    const shelter = firstFrom(pawns.own(file), rank);
    const storm = firstFrom(pawns.enemy(file), rank);
    standing.add((file === fileOf(king) ? terms.SHELTER_AHEAD : terms.SHELTER_BESIDE) + shelter);
    standing.add((shelter > 0 && storm === shelter + 1 ? terms.STORM_HALTED : terms.STORM) + storm);
    attack.add(terms.ATTACK_SHELTER + shelter);
    attack.add(terms.ATTACK_STORM + storm);
  }
}

/** `pawns` must be as this side sees them. */
export function countPawnStructure(us: EvaluationContext, them: EvaluationContext, pawns: PawnFiles): void {
  us.standing.addTimes(terms.MATERIAL + PAWN, us.board.count(pieceOf(us.side, PAWN)));
  countPawnsIn(us.low, us, them, pawns);
  countPawnsIn(us.high, us, them, pawns);
  countShelter(us, them, pawns);
}
