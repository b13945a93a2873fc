import type { CDPSession } from '@playwright/test';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds: when it began, how long it lasted, and how much of that its thread was running. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

const SCRIPT = new Set([
  'FunctionCall',
  'RunMicrotasks',
  'EvaluateScript',
  'FireAnimationFrame',
  'TimerFire',
]);

export interface ScriptTime {
  /** In milliseconds, for each frame that the page drew. */
  readonly frames: number[];
  /** The longest that a script kept the page from answering. */
  readonly longestMs: number;
}

async function trace(session: CDPSession, work: () => Promise<unknown>): Promise<TraceEvent[]> {
  const events: TraceEvent[] = [];
  session.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as TraceEvent[])));
  await session.send('Tracing.start', {
    traceConfig: { includedCategories: ['devtools.timeline', 'v8.execute'] },
  });
  await work();
  const complete = new Promise((resolve) => session.once('Tracing.tracingComplete', resolve));
  await session.send('Tracing.end');
  await complete;
  return events.sort((first, second) => first.ts - second.ts);
}

/**
 * The processor time of the page's own thread in scripts, throttling included. Time spent waiting for the software
 * renderer is not, as a real device has a graphics processor.
 */
export async function scriptTimeDuring(
  session: CDPSession,
  work: () => Promise<unknown>,
): Promise<ScriptTime> {
  const events = await trace(session, work);
  const main = events.findLast(({ name }) => name === 'UpdateLayoutTree');
  const frames: number[] = [];
  let [frameMs, longestMs, countedUntil] = [0, 0, 0];
  for (const { name, pid, tid, ts, dur = 0, tdur = 0 } of events) {
    if (pid !== main?.pid || tid !== main.tid) continue;
    if (name === 'Layerize') {
      frames.push(frameMs);
      frameMs = 0;
    } else if (SCRIPT.has(name) && ts >= countedUntil) {
      countedUntil = ts + dur;
      frameMs += tdur / 1000;
      longestMs = Math.max(longestMs, tdur / 1000);
    }
  }
  return { frames, longestMs };
}
