import type { Entry, Table } from './state';

/** The pours of the round on the bench, oldest first. */
export function poursOfRound({ run, bench }: Table): Entry[] {
  return run.notebook.slice(Math.max(0, run.notebook.length - bench.poured.length));
}
