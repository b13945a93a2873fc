import * as z from 'zod';
import { messageOf } from '../core/errors';
import { clip } from '../core/limits';
import type { Match } from '../match/match';
import { newId } from '../match/new-record';
import { callApi } from '../net/http';
import { storedValue } from '../storage/stored-value';
import { noteSchema, TELEMETRY_FORMAT } from './telemetry-notes';
import type { Fact, Telemetry } from './telemetry-notes';

const NOTES_KEPT = 1500;
/** Few enough to fit the limit on a request. */
const NOTES_SENT_AT_ONCE = 25;
const MAX_STACK_LENGTH = 1200;

export const telemetry = storedValue(
  'telemetry',
  z.object({
    isOn: z.boolean().default(false),
    source: z.string().nullable().default(null),
    events: z.array(noteSchema).default([]),
    /** How many of the last events the server has not had. */
    unsent: z.int().min(0).default(0),
  }),
);

/** The one way in which anything is recorded. It does nothing until the player has opted in. */
export function note(game: string, run: string, fact: Fact): void {
  if (!telemetry.getState().isOn) return;
  telemetry.update(({ source, events, unsent }) => ({
    source: source ?? newId(),
    events: [...events, { at: Date.now(), game, run, ...fact }].slice(-NOTES_KEPT),
    unsent: Math.min(NOTES_KEPT, unsent + 1),
  }));
}

export function noteCrash(game: string, error: unknown): void {
  const stack = error instanceof Error ? clip(error.stack ?? '', MAX_STACK_LENGTH) : '';
  note(game, '', { type: 'crash', message: clip(messageOf(error), 200), stack });
}

/** Notes a match's start, its end, and what its game finds worth noting. Returns the function that stops. */
export function observeMatch(game: string, match: Match, own: Telemetry | undefined): () => void {
  const { id, setup } = match.info;
  let before = match.snapshot();
  if (match.seats.length === 0) return () => undefined;
  return match.subscribe(({ cause, snapshot, events }) => {
    const earlier = before;
    before = snapshot;
    if (cause !== 'move' || !telemetry.getState().isOn) return;
    const facts = own?.factsOf(earlier.view, snapshot.view, events) ?? [];
    if (earlier.position === 0) facts.unshift({ type: 'run_start', setup });
    const { result, progress } = snapshot.standing;
    if (result)
      facts.push({ type: 'run_end', progress, shares: result.shares, ...own?.endOf(snapshot.view) });
    for (const fact of facts) note(game, id, fact);
  });
}

export function telemetryText(): string {
  const { source, events } = telemetry.getState();
  return JSON.stringify(
    { format: TELEMETRY_FORMAT, formatVersion: 1, source: source ?? 'nobody', events },
    null,
    2,
  );
}

export async function sendTelemetry(site: string): Promise<void> {
  while (telemetry.getState().isOn && telemetry.getState().unsent > 0) {
    const { source, events, unsent } = telemetry.getState();
    const batch = events.slice(-unsent).slice(0, NOTES_SENT_AT_ONCE);
    await callApi(site, 'telemetry', { body: { source, events: batch } });
    telemetry.update((now) => ({ unsent: Math.max(0, now.unsent - batch.length) }));
    if (batch.length === 0) return;
  }
}

/** Deletes the notes on the server first, as that needs the source id that is cleared here. */
export async function clearTelemetry(site: string): Promise<void> {
  const { source, events, unsent } = telemetry.getState();
  const wasSent = source !== null && (events.length > unsent || events.length === NOTES_KEPT);
  if (wasSent) await callApi(site, `telemetry/${source}`, { method: 'DELETE' });
  telemetry.update({ source: null, events: [], unsent: 0 });
}
