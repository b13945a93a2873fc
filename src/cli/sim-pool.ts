import { fork } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { itemAt } from '../engine/core/arrays';
import { messageOf } from '../engine/core/errors';
import { recordText } from '../engine/core/record';
import { outcomeOf, playRun, recordOfRun } from '../engine/core/simulation';
import type { Plan, RunOutcome } from '../engine/core/simulation';
import { gameNamed } from './arguments';

export const SIM_WORKER_COMMAND = 'sim-worker';

export interface Job {
  readonly gameId: string;
  readonly plan: Plan;
  readonly save: string | undefined;
}

interface Order extends Job {
  readonly run: number;
}

type Report = { readonly run: number; readonly outcome: RunOutcome } | { readonly error: string };

function play({ gameId, plan, save, run }: Order): RunOutcome {
  const game = gameNamed(gameId);
  const timeline = playRun(game, plan, run);
  if (save) {
    const record = recordOfRun(timeline, plan, run, new Date().toISOString());
    writeFileSync(join(save, `${gameId}-${run + 1}-${record.hash.slice(0, 8)}.json`), recordText(record));
  }
  return outcomeOf(game, timeline, run);
}

export function workForParent(): void {
  process.on('message', (order: Order) => {
    try {
      process.send?.({ run: order.run, outcome: play(order) } satisfies Report);
    } catch (error) {
      process.send?.({ error: messageOf(error) } satisfies Report);
    }
  });
}

/**
 * Plays runs in copies of this command, and returns their outcomes in the order of the runs.
 * Processes, unlike threads, inherit the loader that lets the command run from source.
 */
export async function playOnCores(
  job: Job,
  runs: number,
  cores: number,
  onProgress: (done: number) => void,
): Promise<RunOutcome[]> {
  const outcomes: RunOutcome[] = [];
  const workers = range(Math.min(cores, runs)).map(() => fork(itemAt(process.argv, 1), [SIM_WORKER_COMMAND]));
  let ordered = 0;
  let done = 0;

  function keepBusy(worker: ChildProcess): Promise<void> {
    return new Promise((resolve, reject) => {
      function orderNext(): void {
        if (ordered === runs) resolve();
        else worker.send({ ...job, run: ordered++ } satisfies Order);
      }
      worker.on('message', (report: Report) => {
        if ('error' in report) return reject(new Error(report.error));
        outcomes[report.run] = report.outcome;
        onProgress(++done);
        orderNext();
      });
      worker.on('error', reject);
      worker.on('exit', () => reject(new Error('A simulation process ended early.')));
      orderNext();
    });
  }

  try {
    await Promise.all(workers.map(keepBusy));
    return outcomes;
  } finally {
    for (const worker of workers) worker.kill();
  }
}
