import { Chess } from 'chess.js';
import { percentile, range } from 'es-toolkit';
import { itemAt } from '../../src/engine/core/arrays';
import { planRuns, playRun } from '../../src/engine/core/simulation';
import { treeOfMatch } from '../../src/games/royal-showdown/formats/match-tree';
import { plainText } from '../../src/games/royal-showdown/formats/plain-text';
import { readGame } from '../../src/games/royal-showdown/formats/read-game';
import { scanGames } from '../../src/games/royal-showdown/formats/scan';
import { searchable } from '../../src/games/royal-showdown/formats/search';
import { writePgn } from '../../src/games/royal-showdown/formats/write-pgn';
import { royalShowdown } from '../../src/games/royal-showdown/headless';
import { millisecondsOf } from '../benchmark';
import type { Suite } from '../benchmark';

const SAMPLES = 50;
/** About the length of a tournament game. */
const PLIES = 80;
const REPEATS = 5;

function sampleGames(): string[] {
  const plan = planRuns(royalShowdown, { bots: ['greedy'], seed: 'bench', fields: {} });
  return range(SAMPLES).map((run) => {
    const timeline = playRun(royalShowdown, plan, run);
    const state = timeline.stateAt(Math.min(PLIES, timeline.log.length));
    const players = [{ name: `White ${run}` }, { name: `Black ${run}` }];
    return writePgn(treeOfMatch(state, { setup: plan.setup, players }));
  });
}

function medianMs(work: () => unknown): number {
  const times = range(REPEATS).map(() => millisecondsOf(work));
  return percentile(times, 50);
}

/** All that the page does between having a file's text and showing its list. */
function listingMs(samples: readonly string[], count: number): number {
  const text = range(count)
    .map((index) => itemAt(samples, index % samples.length))
    .join('');
  return medianMs(() => {
    const { length } = Array.from(scanGames(plainText(text)), searchable);
    if (length !== count) throw new Error(`${length} games were listed, not ${count}`);
  });
}

export const run: Suite = () => {
  const samples = sampleGames();
  const listed = [...scanGames(samples.join(''))];
  const chessJsMs = medianMs(() => samples.map((pgn) => new Chess().loadPgn(pgn))) / SAMPLES;
  const tenThousandMs = listingMs(samples, 10_000);
  return [
    {
      name: 'listing 10,000 games',
      value: tenThousandMs,
      unit: 'ms',
      baseline: { name: `chess.js loading as many, scaled from ${SAMPLES}`, value: chessJsMs * 10_000 },
      target: 'under 1000 ms',
    },
    {
      name: 'listing 100,000 games',
      value: listingMs(samples, 100_000),
      unit: 'ms',
      baseline: { name: 'ten times the 10,000', value: tenThousandMs * 10 },
      target: 'about the same',
    },
    {
      name: 'opening one game, every move checked',
      value: medianMs(() => listed.map(readGame)) / SAMPLES,
      unit: 'ms',
      baseline: { name: 'chess.js loadPgn', value: chessJsMs },
    },
  ];
};
