import { Rng } from '../../../../engine/core/rng';
import type { State, Streams, Table } from '../state';
import type { QuickResult } from '../state';

export function withTable(state: State, change: Partial<Table>): State {
  return { ...state, table: { ...state.table, ...change } };
}

/** Ends quick play or the short game. */
export function withResult(state: State, result: QuickResult): State {
  return withTable(state, { phase: { kind: 'over', defeat: null, result } });
}

/** Makes a change that draws from one stream, and keeps the draws. */
export function withDraws(state: State, purpose: keyof Streams, change: (rng: Rng) => Partial<Table>): State {
  const rng = new Rng(state.streams[purpose]);
  const table = { ...state.table, ...change(rng) };
  return { table, streams: { ...state.streams, [purpose]: rng.stream } };
}
