import { plainText } from '../../src/games/royal-showdown/formats/plain-text';
import { readGame } from '../../src/games/royal-showdown/formats/read-game';
import { scanGames } from '../../src/games/royal-showdown/formats/scan';
import { tryMove } from '../../src/games/royal-showdown/rules/referee';
import { rules } from '../../src/games/royal-showdown/rules/rules';
import { currentFen } from '../../src/games/royal-showdown/rules/state';
import { startTimeline } from '../support/records';

export function clocksOf(seconds, increment = 0) {
  return { w: { seconds, increment }, b: { seconds, increment } };
}

/** Plays moves in SAN, each after `ms` of thought. */
export function playSan(timeline, moves, ms = 0) {
  for (const san of moves.split(' ').filter(Boolean)) {
    const { from, to, promotion } = tryMove(currentFen(timeline.state), san);
    const [seat] = rules.waitingOn(timeline.state);
    const { refused } = timeline.play(seat, { type: 'move', from, to, ...(promotion && { promotion }) }, ms);
    if (refused) throw new Error(`${san}: ${refused}`);
  }
  return timeline;
}

export function matchAfter(moves, setup = {}) {
  return playSan(startTimeline(rules, setup), moves);
}

export function gamesIn(text) {
  return Array.from(scanGames(plainText(text)), readGame);
}

/** The same position with the colours exchanged. */
export function mirrored(fen) {
  const [layout, turn, ...rest] = fen.split(' ');
  const swapCase = (letter) =>
    letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
  const rows = layout.split('/').reverse().join('/').replace(/[a-z]/gi, swapCase);
  return [rows, turn === 'w' ? 'b' : 'w', ...rest].join(' ');
}
