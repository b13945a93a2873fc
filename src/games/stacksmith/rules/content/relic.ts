import type { BuildId } from './builds';
import { tuned, type Gear, type Tuned } from './effect';
export interface Relic extends Gear {
  readonly build: BuildId | null;
  /** Only a boss relic has one. Elites and bargains offer those, and nothing else does. */
  readonly price?: string;
  /** It needs a cursecaster or an ability, so a versus draft leaves it out. */
  readonly isForRuns?: boolean;
}

export function relic(value: number, card: (value: number) => Relic): Tuned<Relic> {
  return tuned(value, card);
}
