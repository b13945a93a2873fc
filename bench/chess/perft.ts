import { Chess } from 'chess.js';
import { percentile, sum } from 'es-toolkit';
import { START } from '../../src/games/royal-showdown/rules/board';
import { millisecondsOf } from '../benchmark';
import type { Figure } from '../benchmark';
import { readSuite } from './epd';
import type { UciClient } from './uci-client';

const MOST_NODES = 5_000_000;
const WARM_UPS = 1;
const REPEATS = 5;

/** The start, and Peter McKenzie's "Kiwipete", which is full of special moves. chess.js goes a ply less deep. */
const TIMED = [
  { fen: START, depth: 5 },
  { fen: 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', depth: 4 },
];

async function engineRate(engine: UciClient): Promise<number> {
  const start = performance.now();
  let nodes = 0;
  for (const { fen, depth } of TIMED) nodes += await engine.perft(fen, depth);
  return nodes / (performance.now() - start);
}

function refereeRate(): number {
  let nodes = 0;
  const ms = millisecondsOf(
    () => (nodes = sum(TIMED.map(({ fen, depth }) => new Chess(fen).perft(depth - 1)))),
  );
  return nodes / ms;
}

/** The two take turns, so that a busy moment slows both. */
export async function perftSpeed(engine: UciClient): Promise<Figure[]> {
  const rounds: { ours: number; theirs: number }[] = [];
  while (rounds.length < WARM_UPS + REPEATS)
    rounds.push({ ours: await engineRate(engine), theirs: refereeRate() });
  const millionsASecond = (who: 'ours' | 'theirs'): number =>
    percentile(
      rounds.slice(WARM_UPS).map((round) => round[who]),
      50,
    ) / 1000;
  const [ours, theirs] = [millionsASecond('ours'), millionsASecond('theirs')];
  return [
    {
      name: 'warm perft',
      value: ours,
      unit: 'million nodes a second',
      baseline: { name: 'chess.js', value: theirs },
    },
    {
      name: 'its speed',
      value: ours / theirs,
      unit: 'times',
      baseline: { name: 'chess.js', value: 1 },
      target: 'at least 20 times',
    },
  ];
}

/** Each line of the file is a FEN and its counts, as in `;D1 20 ;D2 400`. */
export async function perftCounts(engine: UciClient, file: string): Promise<Figure> {
  const cases = readSuite(file).flatMap(({ fen, rest }) =>
    Array.from(rest.matchAll(/D(\d+) (\d+)/g), ([, depth, nodes]) => ({
      fen,
      depth: Number(depth),
      nodes: Number(nodes),
    })),
  );
  const affordable = cases.filter(({ nodes }) => nodes <= MOST_NODES);
  if (affordable.length === 0) throw new Error(`${file} has no perft counts.`);
  let matched = 0;
  for (const { fen, depth, nodes } of affordable) {
    const counted = await engine.perft(fen, depth);
    if (counted === nodes) matched++;
    else console.error(`${fen} at depth ${depth}: ${counted}, not ${nodes}`);
  }
  return {
    name: 'perft counts that match',
    value: matched,
    unit: 'counts',
    baseline: { name: 'in the suite, up to 5 million nodes', value: affordable.length },
    target: 'all',
  };
}
