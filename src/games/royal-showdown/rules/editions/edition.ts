/** What the rules of one version draw on. The moves of chess itself are the same in all. */
export interface Edition {
  readonly version: number;
  /** A game is drawn by itself when a position stands this often, or after this many plies without progress. */
  readonly draws: { readonly repetitions: number; readonly quietPlies: number };
}
