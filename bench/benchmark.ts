export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** The same measure of a simpler or better-known way, taken in the same run. */
  readonly baseline: { readonly name: string; readonly value: number };
  readonly target?: string;
}

/** Figures, with the counts and conditions that have no baseline. */
export interface Report {
  readonly facts: Readonly<Record<string, number | string>>;
  readonly figures: Figure[];
}

/** What a file in bench/suites exports as `run`. It is given the arguments after its name. */
export type Suite = (args: readonly string[]) => Figure[] | Promise<Figure[] | Report>;

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
