import { percentile, range } from 'es-toolkit';
import { isUndo } from '../../src/engine/core/log';
import { replay } from '../../src/engine/core/record';
import type { GameRecord } from '../../src/engine/core/record';
import { planRuns, playRun, recordOfRun } from '../../src/engine/core/simulation';
import { Timeline } from '../../src/engine/core/timeline';
import { stacksmith } from '../../src/games/stacksmith/headless';
import { isDuel } from '../../src/games/stacksmith/rules/game';
import type { Stacksmith } from '../../src/games/stacksmith/rules/game';
import { beatsOf } from '../../src/games/stacksmith/rules/well/keys';
import { TICKS_PER_SECOND } from '../../src/games/stacksmith/rules/well/time';
import { millisecondsOf } from '../benchmark';
import type { Suite } from '../benchmark';

const RUNS = 9;
const { rules } = stacksmith;

/** Plays a record a tick at a time, as the screen does. */
function stepThrough(record: GameRecord<Stacksmith>): void {
  const timeline = new Timeline(rules, record);
  for (const entry of record.moves) {
    if (isUndo(entry)) continue;
    const beats = typeof entry.move === 'string' ? beatsOf(entry.move) : [entry.move];
    for (const beat of beats) timeline.play(entry.seat, beat);
  }
}

function ticksPlayed({ state: { table } }: GameRecord<Stacksmith>): number {
  return isDuel(table) ? 0 : table.stats.ticks;
}

export const run: Suite = () => {
  const plan = planRuns(stacksmith, { bots: ['greedy'], seed: 'bench', fields: {} });
  const records = range(RUNS).map((index) => recordOfRun(playRun(stacksmith, plan, index), plan, index, ''));
  const medianSpeed = (play: (record: GameRecord<Stacksmith>) => unknown): number => {
    const speeds = records.map((record) => {
      const gameMs = (ticksPlayed(record) * 1000) / TICKS_PER_SECOND;
      return gameMs / millisecondsOf(() => play(record));
    });
    return percentile(speeds, 50);
  };
  return [
    {
      name: `replaying a whole run to its hash, median of ${RUNS}`,
      value: medianSpeed((record) => replay(rules, record)),
      unit: 'times real time',
      baseline: { name: 'a move for each tick', value: medianSpeed(stepThrough) },
      target: 'over 1000',
    },
  ];
};
