import {
  fileOf,
  identityOf,
  kingOf,
  type Placement,
  placementOf,
  quietPliesOf,
  rankOf,
  squareAt,
  turnOf,
} from './board';
import type { Edition } from './editions/edition';
import { couldMate } from './material';
import { refereeAt } from './referee';
import { COLOURS, opponentOf, type Ply } from './types';
import type { Colour, Ending } from './types';
import { SIDE_NAMES } from './words';

export type Score = '1-0' | '0-1' | '1/2-1/2' | '*';

/** A pawn that can step forward, and is on no rank or diagonal with its king, cannot be pinned. */
function hasFreePawn(placement: Placement, colour: Colour): boolean {
  const king = kingOf(placement, colour);
  return [...placement].some(([square, piece]) => {
    if (!king || piece.role !== 'p' || piece.colour !== colour) return false;
    const [files, ranks] = [fileOf(square) - fileOf(king), rankOf(square) - rankOf(king)];
    const ahead = squareAt(fileOf(square), rankOf(square) + (colour === 'w' ? 1 : -1));
    return ranks !== 0 && Math.abs(files) !== Math.abs(ranks) && ahead !== undefined && !placement.has(ahead);
  });
}

/** An ending that shows on the board alone. `san`, the move that led here, usually saves listing every reply. */
export function endingAt(fen: string, san?: string): Ending | null {
  const placement = placementOf(fen);
  const turn = turnOf(fen);
  const by = opponentOf(turn);
  const hasReply =
    san !== undefined && !san.endsWith('#') && (san.endsWith('+') || hasFreePawn(placement, turn));
  const referee = hasReply ? null : refereeAt(fen);
  if (referee?.isCheckmate()) return { cause: 'checkmate', winner: by, by };
  if (referee?.isStalemate()) return { cause: 'stalemate', winner: null, by };
  if (COLOURS.some((colour) => couldMate(placement, colour))) return null;
  return { cause: 'insufficient-material', winner: null, by };
}

/** The ending that a move brings about, given every position before it. */
export function endingAfter(
  { draws }: Edition,
  earlier: readonly string[],
  { fen, san }: Ply,
): Ending | null {
  const onTheBoard = endingAt(fen, san);
  if (onTheBoard) return onTheBoard;
  const by = opponentOf(turnOf(fen));
  // chess.js's own count tells positions apart by an en passant capture that would be illegal.
  const identity = `${identityOf(fen)} `;
  const repeats = earlier.filter((position) => position.startsWith(identity)).length;
  if (repeats + 1 >= draws.repetitions) return { cause: 'threefold', winner: null, by };
  return quietPliesOf(fen) >= draws.quietPlies ? { cause: 'fifty-moves', winner: null, by } : null;
}

const FORFEITS = ['time', 'resignation', 'abandonment'] as const;

function isForfeit({ cause }: Ending): boolean {
  return FORFEITS.some((forfeited) => forfeited === cause);
}

/** Giving up or running out of time loses only to a side that could still mate (FIDE 5.1.2 and 6.9). */
export function forfeit(fen: string, by: Colour, cause: (typeof FORFEITS)[number]): Ending {
  const other = opponentOf(by);
  return { cause, winner: couldMate(placementOf(fen), other) ? other : null, by };
}

/** Whether a player's word or the clock ended it, and not a move. That cannot be taken back. */
export function isOffTheBoard(ending: Ending): boolean {
  return ending.cause === 'agreement' || isForfeit(ending);
}

export function scoreOf(ending: Ending | null): Score {
  if (!ending) return '*';
  if (!ending.winner) return '1/2-1/2';
  return ending.winner === 'w' ? '1-0' : '0-1';
}

/** A result as it is printed, such as "½–½"; '' for a game that has none. */
export function scoreText(score: Score): string {
  return score.replace('*', '').replaceAll('1/2', '½').replace('-', '–');
}

interface Wording {
  readonly manner: string;
  readonly reason: (by: string, other: string) => string;
}

const WORDINGS: Readonly<Record<Ending['cause'], Wording>> = {
  checkmate: {
    manner: 'by checkmate',
    reason: (_, other) => `${other}’s king is in check and has no escape`,
  },
  stalemate: {
    manner: 'by stalemate',
    reason: (_, other) => `${other} is not in check and has no legal move`,
  },
  agreement: { manner: 'by agreement', reason: () => 'A draw was offered and accepted' },
  'insufficient-material': {
    manner: 'by insufficient material',
    reason: () => 'Neither side has the pieces to give mate',
  },
  threefold: { manner: 'by threefold repetition', reason: () => 'The same position has come up three times' },
  'fifty-moves': {
    manner: 'by the fifty-move rule',
    reason: () => 'Each side has made fifty moves with no capture and no pawn move',
  },
  time: { manner: 'on time', reason: (by) => `${by} ran out of time` },
  resignation: { manner: 'by resignation', reason: (by) => `${by} resigned` },
  abandonment: { manner: 'by abandonment', reason: (by) => `${by} abandoned the game` },
};

/** Such as "White wins by checkmate". `verdict` takes the place of its first words. */
export function headlineOf(
  { cause, winner }: Ending,
  verdict = winner ? `${SIDE_NAMES[winner]} wins` : 'Draw',
): string {
  return `${verdict} ${WORDINGS[cause].manner}`;
}

export function reasonFor(ending: Ending): string {
  const { cause, winner, by } = ending;
  const other = SIDE_NAMES[opponentOf(by)];
  const reason = WORDINGS[cause].reason(SIDE_NAMES[by], other);
  const isReprieve = !winner && isForfeit(ending);
  return isReprieve ? `${reason}, but ${other} has too little left to give mate.` : `${reason}.`;
}
