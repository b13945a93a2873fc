import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { note, observeMatch, telemetry, telemetryText } from '../src/engine/career/telemetry';
import { chooseMove } from '../src/engine/core/bot';
import { LocalMatch } from '../src/engine/match/local-match';
import { pourDecisions } from '../src/games/pour-decisions/headless';
import { stacksmith } from '../src/games/stacksmith/headless';
import { recordFor, startTimeline } from './support/records';
import { runCommand } from './support/server';

const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(() => telemetry.update({ ...telemetry.defaults, isOn: true }));

const notes = (type) => telemetry.getState().events.filter((event) => event.type === type);

/** Plays a run to its end, well for its first moves and then at random. */
async function playRun({ rules, bots, career }, id, goodMoves) {
  const match = new LocalMatch(rules, recordFor(startTimeline(rules), { id }), {});
  observeMatch(rules.id, match, career.telemetry);
  for (let count = 0; !match.snapshot().standing.result; count++) {
    const bot = count < goodMoves ? 'greedy' : 'random';
    await match.submit(0, chooseMove(bots, { bot, seat: 0, view: match.snapshot().view, seed: `${count}` }));
  }
  return match.record();
}

function exportAs(name, encode = (text) => text) {
  writeFileSync(join(folder, name), encode(telemetryText()));
  return join(folder, name);
}

it('notes each pour and shop of Pour Decisions, and sums up overlapping exports without counting twice', async () => {
  const { moves, state } = await playRun(pourDecisions, 'first', 20);
  const pours = moves.map(({ move }) => move).filter(({ type }) => type === 'pour');
  expect(notes('pour')).toMatchObject(pours.map(({ x, tilt }) => ({ x, angle: tilt })));
  expect(notes('shop')).toHaveLength(state.table.run.shops + state.table.run.rerolls);
  const [end] = notes('run_end');
  expect(end).toMatchObject({
    ante: Math.ceil(state.table.bench.round / 3),
    build: state.table.run.catalysts.map(({ id }) => id),
  });
  note('pour-decisions', 'first', { type: 'answers', cause: end.cause, unclear: 'Chips' });
  const early = exportAs('early.json');
  await playRun(pourDecisions, 'second', 0);
  const late = exportAs('late.json', (text) =>
    Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  );

  telemetry.update({ source: null, events: [] });
  await playRun(pourDecisions, 'third', 0);
  note('pour-decisions', 'third', { type: 'answers', cause: 'something else' });
  const { stdout } = await runCommand(['telemetry', early, late, exportAs('other.json'), '--json']);
  const summary = JSON.parse(stdout)['pour-decisions'];
  expect(summary).toMatchObject({
    players: 2,
    runsEnded: 3,
    secondRunRate: 0.5,
    lossAnswerAccuracy: 0.5,
    unclear: ['Chips'],
  });
  expect(Object.values(summary.lossesByExperiment).reduce((total, count) => total + count)).toBe(3);
});

it('notes the drafts, fights and losses of Stacksmith', async () => {
  const { state } = await playRun(stacksmith, 'run', 400);
  expect(notes('fight')).toHaveLength(state.table.stats.victories);
  expect(notes('draft').length).toBeGreaterThanOrEqual(Math.max(1, notes('fight').length));
  expect(notes('loss').at(-1)).toMatchObject({ enemy: state.table.phase.defeat.enemy });
});

it('names a file that is not telemetry', async () => {
  const file = exportAs('cut.json', (text) => text.slice(0, 20));
  await expect(runCommand(['telemetry', file])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/cut\.json is not/),
  });
});
