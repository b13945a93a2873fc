import { Chess } from 'chess.js';
import { itemAt } from '../../src/engine/core/arrays';
import { Rng } from '../../src/engine/core/rng';
import { bookLines } from '../../src/games/royal-showdown/bots/book';
import type { Figure } from '../benchmark';
import type { UciClient } from './uci-client';

const MOVE_MS = 100;
const OPENING_PLIES = [6, 8, 10];
/** A game is called once both engines have agreed for six plies that one leads by this much. */
const DECISIVE_LEAD = 600;
const AGREED_PLIES = 6;
/** Or, from move 40, once both have called it level for 16 plies with no capture or pawn move. */
const LEVEL_MARGIN = 20;
const LEVEL_PLIES = 16;
const EARLIEST_DRAW = 40;

export interface Pairing {
  readonly name: string;
  readonly player: UciClient;
  readonly opponent: UciClient;
  readonly games: number;
  /** Only players who can be trusted to win a won game are spared finishing it. */
  readonly adjudicates: boolean;
  readonly target: string;
}

/** The first moves of the book's lines, each different, in an order that never changes. */
function openings(): string[][] {
  const starts = bookLines().flatMap((line) => OPENING_PLIES.map((plies) => line.slice(0, plies).join(' ')));
  return Rng.from('bench', 'openings')
    .shuffled([...new Set(starts)])
    .map((start) => start.split(' '));
}

/** White's share of the point, by both engines' scores for White; null while it is open. */
function adjudicate(referee: Chess, scores: readonly number[]): number | null {
  const lately = (plies: number, test: (score: number) => boolean): boolean =>
    scores.length >= plies && scores.slice(-plies).every(test);
  if (lately(AGREED_PLIES, (score) => score >= DECISIVE_LEAD)) return 1;
  if (lately(AGREED_PLIES, (score) => score <= -DECISIVE_LEAD)) return 0;
  const isStale = referee.moveNumber() >= EARLIEST_DRAW && Number(referee.fen().split(' ')[4]) >= LEVEL_PLIES;
  return isStale && lately(LEVEL_PLIES, (score) => Math.abs(score) <= LEVEL_MARGIN) ? 0.5 : null;
}

/** White's share of the point. chess.js referees, and throws at an illegal move. */
async function playGame(
  white: UciClient,
  black: UciClient,
  opening: readonly string[],
  adjudicates: boolean,
): Promise<number> {
  const referee = new Chess();
  const moves = opening.map((move) => referee.move(move).lan);
  const scores: number[] = [];
  await white.newGame();
  await black.newGame();
  while (!referee.isGameOver()) {
    const isWhites = referee.turn() === 'w';
    const { move, score } = await (isWhites ? white : black).search(
      `startpos moves ${moves.join(' ')}`,
      MOVE_MS,
    );
    referee.move({ from: move.slice(0, 2), to: move.slice(2, 4), promotion: move.charAt(4) || undefined });
    moves.push(move);
    scores.push(isWhites ? score : -score);
    const verdict = adjudicates ? adjudicate(referee, scores) : null;
    if (verdict !== null) return verdict;
  }
  return referee.isCheckmate() ? Number(referee.turn() === 'b') : 0.5;
}

/** Each opening is played twice, once with each colour. */
export async function playMatch({
  name,
  player,
  opponent,
  games,
  adjudicates,
  target,
}: Pairing): Promise<Figure> {
  const starts = openings();
  const shares: number[] = [];
  const count = (share: number): number => shares.filter((other) => other === share).length;
  const tally = (): string => `${name}, +${count(1)} =${count(0.5)} -${count(0)}`;
  for (let game = 0; game < games; game++) {
    const opening = itemAt(starts, (game >> 1) % starts.length);
    if (game % 2 === 0) shares.push(await playGame(player, opponent, opening, adjudicates));
    else shares.push(1 - (await playGame(opponent, player, opening, adjudicates)));
    if (shares.length % 10 === 0) console.error(tally());
  }
  const value = (100 * (count(1) + count(0.5) / 2)) / games;
  return { name: tally(), value, unit: '%', baseline: { name: 'the opponent', value: 100 - value }, target };
}
