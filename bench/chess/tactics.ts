import { Chess } from 'chess.js';
import { operand } from '../../src/games/royal-showdown/formats/position-text';
import type { Figure } from '../benchmark';
import { readSuite } from './epd';
import type { UciClient } from './uci-client';

const TACTIC_MS = 200;
const WARM_UP_MS = 2000;

/** Each line of the file is a position and its best moves, as in `bm Qg6;`. */
export async function tacticsSolved(engine: UciClient, file: string): Promise<Figure> {
  const puzzles = readSuite(file).flatMap(({ fen, rest }) => {
    const answers = operand(rest, 'bm')?.split(' ');
    return answers ? [{ fen, answers: answers.map((san) => new Chess(fen).move(san).lan) }] : [];
  });
  if (puzzles.length === 0) throw new Error(`${file} has no positions with a best move.`);

  await engine.search('startpos', WARM_UP_MS);
  let solved = 0;
  for (const { fen, answers } of puzzles) {
    await engine.newGame();
    const { move } = await engine.search(`fen ${fen}`, TACTIC_MS);
    if (answers.includes(move)) solved++;
  }
  return {
    name: `tactics solved at ${TACTIC_MS} ms each`,
    value: solved,
    unit: 'positions',
    baseline: { name: 'in the suite', value: puzzles.length },
  };
}
