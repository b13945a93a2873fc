/* Why a good move is good, as far as that can be read from the board and the engine's line. */

import { movesToMate } from '../bots/search/scores';
import { moveNumberOf, placementOf, rankOf, turnOf } from '../rules/board';
import { materialLead, WORTH } from '../rules/material';
import { isCheck, refereeAt } from '../rules/referee';
import { opponentOf } from '../rules/types';
import type { Piece, Ply, Square } from '../rules/types';
import { ROLE_NAMES } from '../rules/words';
import { spoilsOf } from './spoils';

const CLEARLY_WINNING = 400;
/** Of a gain in material, the least that must show in the score. */
const SHARE_KEPT = 0.3;
const LAST_OPENING_MOVE = 14;

/** Whether the piece on a square could be taken at a profit by one of these. */
function isPrey(fen: string, square: Square, piece: Piece, hunters: readonly Square[]): boolean {
  const referee = refereeAt(fen);
  if (piece.role === 'k' || !referee.isAttacked(square, piece.colour)) return hunters.length > 0;
  const roles = hunters.flatMap((hunter) => referee.get(hunter)?.type ?? []);
  return roles.some((role) => role !== 'k' && WORTH[role] < WORTH[piece.role]);
}

/** Such as "the king and a rook", if the piece that moved now attacks two that matter. */
export function forkedBy({ fen, to }: Ply): string | null {
  const referee = refereeAt(fen);
  const victim = turnOf(fen);
  const prey = [...placementOf(fen)].filter(([square, piece]) => {
    if (piece.colour !== victim || piece.role === 'p') return false;
    return referee.attackers(square, opponentOf(victim)).includes(to) && isPrey(fen, square, piece, [to]);
  });
  const [first, second] = prey.map(([, { role }]) => ROLE_NAMES[role]);
  if (!first || !second) return null;
  return first === second ? `two ${first}s` : `${first} and ${second}`;
}

function quietIdea(fen: string, ply: Ply): string | null {
  const { san, from, captured, promotion } = ply;
  const piece = placementOf(fen).get(from);
  if (!piece) return null;
  const name = ROLE_NAMES[piece.role];
  if (promotion) return `makes a new ${ROLE_NAMES[promotion]}`;
  if (isCheck(fen)) return 'gets out of check';
  if (captured) return WORTH[captured] === WORTH[piece.role] ? 'makes an even trade' : null;
  if (san.startsWith('O-O')) return 'tucks the king away and brings out a rook';
  const attackers = refereeAt(fen).attackers(from, opponentOf(piece.colour));
  if (isPrey(fen, from, piece, attackers)) return `takes the ${name} out of danger`;
  const isAtHome = rankOf(from) === (piece.colour === 'w' ? 0 : 7);
  if (isAtHome && (piece.role === 'n' || piece.role === 'b')) return `brings the ${name} into play`;
  return /^[de][45]$/.test(san) && moveNumberOf(fen) <= LAST_OPENING_MOVE ? 'claims the centre' : null;
}

/** A line may pick up material that the other side is glad to give, so the score has to bear it out. */
function isRealGain(fen: string, ply: Ply, net: number, score: number): boolean {
  const lead = materialLead(placementOf(fen), turnOf(fen));
  return net >= (ply.captured ? 1 : 2) && score >= Math.min(CLEARLY_WINNING, 100 * (lead + net * SHARE_KEPT));
}

/** What a line's first move achieves, such as "wins a rook"; null if there is nothing simple to say. */
export function ideaOf(fen: string, line: readonly Ply[], score: number, before?: Ply | null): string | null {
  const [ply] = line;
  if (!ply) return null;
  const mate = movesToMate(score) ?? 0;
  if (mate > 0) return mate === 1 ? 'is checkmate' : `forces mate in ${mate}`;

  const { net, words } = spoilsOf(line);
  const isRecapture = before?.captured && ply.captured && before.to === ply.to;
  if (isRecapture && net <= WORTH[before.captured]) return `takes back on ${ply.to}`;
  if (!isRealGain(fen, ply, net, score)) return quietIdea(fen, ply);
  const forked = forkedBy(ply);
  return forked ? `forks ${forked}, and wins ${words}` : `wins ${words}`;
}
