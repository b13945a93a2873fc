import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Match } from '../../../engine/core/match';
import type { Move, PourDecisions } from '../rules/game';
import type { Entry, Table } from '../rules/state';
import type { Act, Show } from '../scene/show';

export interface Play {
  readonly match: Match<PourDecisions>;
  /** The table as far as it has been shown. */
  readonly table: Table;
  readonly show: Show;
  /** Whether a pour is being shown. */
  readonly isPouring: boolean;
  /** False while a pour is being shown, and in a replay. */
  readonly canAct: boolean;
  /** The reactions that the latest pour added to the codex. */
  readonly discoveries: readonly string[];
  readonly act: (move: Move) => void;
  readonly skip: () => void;
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = use(PlayContext);
  if (!play) throw new Error('This part belongs inside the Screen');
  return play;
}

export function useAct<Part>(select: (act: Act) => Part): Part {
  return useStore(usePlay().show.store, select);
}

/** The pours of the round on the bench, oldest first. */
export function poursOfRound({ run, bench }: Table): Entry[] {
  return run.notebook.slice(Math.max(0, run.notebook.length - bench.poured.length));
}

/** The pour that the tally is about, and how many of its steps have been counted. */
export function useCounting(): { entry: Entry | undefined; steps: number } {
  const { table } = usePlay();
  const entry = useAct((act) => act.entry);
  const steps = useAct((act) => act.steps);
  return entry ? { entry, steps } : { entry: poursOfRound(table).at(-1), steps: Infinity };
}
