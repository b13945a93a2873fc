import { positionAt } from '../board/fen';
import type { Engine } from './engine';

const NODES_EACH = 30_000;

/** Between them they castle, promote, capture en passant, mate and reach bare endings. */
const EXERCISES = [
  '8/2p3k1/1p4P1/pP1p3p/3P4/2B1b3/1P3pK1/8 w - a6 0 40',
  '8/8/4k3/7p/1r6/8/3BN1K1/8 w - - 94 90',
  '6k1/1P3ppp/5n2/8/2r5/6Q1/1q3PPP/3R2K1 w - - 0 30',
  'r3k2r/pp1n1ppp/2pbpq2/3p3b/2PP4/1PN1PN1P/P2QBPP1/R3K2R b KQkq - 0 11',
];

/** JavaScript runs many times slower until it has been compiled, which would spoil the first timed moves. */
export function warmUp(engine: Engine, now: () => number): void {
  const timing = { now, aimMs: Infinity, limitMs: Infinity };
  for (const fen of EXERCISES) engine.search(positionAt(fen), { nodes: NODES_EACH, timing });
  engine.forget();
}
