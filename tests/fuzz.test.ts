import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { mergeProgress } from '../src/engine/career/merge';
import { readProfileFile } from '../src/engine/career/profile-file';
import { chooseMove } from '../src/engine/core/bot';
import { InputError } from '../src/engine/core/errors';
import { replay } from '../src/engine/core/record';
import { gameOfRecord, parseRecordFile, readRecord } from '../src/engine/core/record-reader';
import { Rng } from '../src/engine/core/rng';
import { readPosition } from '../src/games/royal-showdown/formats/position-text';
import { writePgn } from '../src/games/royal-showdown/formats/write-pgn';
import { legalPlies } from '../src/games/royal-showdown/rules/referee';
import { rulebook } from '../src/games/rulebook';
import { gamesIn } from './royal-showdown/support';
import { FUZZ_RUNS, mutateFile, mutateText } from './support/mutate';
import { recordFor, startTimeline } from './support/records';

const PGN = `[Event "Café"]
[White "A \\"B\\" C"]
[Result "1-0"]

1. e4 {[%clk 0:05:00] best} d5 2. exd5 $1 c5 (2... Qxd5 3. Nc3 (3. c4?)) 3. dxc6 Nf6 4. cxb7 e6 5. bxa8=Q Be7 1-0

[FEN "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 9"]

9... O-O-O 10. O-O ; a note
Rd1 *
`;
const FENS = [
  'rnbqkbnr/pppp1ppp/8/8/3Pp3/8/PPP1PPPP/RNBQKBNR b KQkq d3 0 3',
  '4k3/P7/8/8/8/8/8/4K2R w K - 12 60',
];

/** Every input must be read, or refused in words. It also fails if none is read, or none refused. */
function fuzz(name, mutate, read) {
  it(`the ${name} reader answers ${FUZZ_RUNS} mutated inputs`, { timeout: 60_000 + FUZZ_RUNS * 20 }, () => {
    const rng = Rng.from(process.env.PROPERTY_SEED ?? 'fuzz', name);
    const outcomes = new Set();
    for (let run = 0; run < FUZZ_RUNS; run++) {
      const input = mutate(rng);
      try {
        read(input);
        outcomes.add('read');
      } catch (error) {
        if (!(error instanceof InputError)) throw new Error(`It crashed on ${input}`, { cause: error });
        outcomes.add(error.message === '' ? 'refused in silence' : 'refused');
      }
    }
    expect(outcomes).toEqual(new Set(['read', 'refused']));
    expect({}.polluted).toBeUndefined();
  });
}

function shortRecord({ rules, bots }) {
  const timeline = startTimeline(rules);
  for (let move = 0; move < 3; move++) {
    const [seat] = rules.waitingOn(timeline.state);
    const view = rules.view(timeline.state, seat);
    timeline.play(seat, chooseMove(bots, { bot: 'random', seat, view, seed: `${move}` }));
  }
  return recordFor(timeline);
}

const records = rulebook.map(shortRecord);
const profile = JSON.parse(readFileSync('tests/fixtures/profile-v1.json', 'utf8'));
const smallProfile = { ...profile, saves: [{ ...profile.saves[0], record: records[0] }] };

fuzz(
  'record',
  (rng) => mutateFile(rng.pick(records), rng),
  (bytes) => {
    const data = parseRecordFile(String(bytes));
    const id = gameOfRecord(data);
    const { rules } = rulebook.find((game) => game.rules.id === id) ?? rulebook[0];
    replay(rules, readRecord(rules, data));
  },
);

fuzz(
  'profile',
  (rng) => mutateFile(smallProfile, rng),
  (bytes) => mergeProgress(profile.values, readProfileFile(String(bytes)).values),
);

fuzz(
  'PGN',
  (rng) => mutateText(PGN, rng),
  (text) => {
    const games = gamesIn(text);
    for (const { tree } of games) if (tree) writePgn(tree);
    const [problem] = games.flatMap(({ problems }) => problems);
    if (problem !== undefined) throw new InputError(problem);
  },
);

fuzz(
  'FEN',
  (rng) => mutateText(rng.pick(FENS), rng),
  (text) => legalPlies(readPosition(text)),
);
