import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Match } from '../../../engine/core/match';
import { poursOfRound } from '../pours';
import type { Move, PourDecisions } from '../rules/game';
import { kitOf } from '../rules/kit';
import { Reading } from '../rules/reading';
import type { Entry, Step, Table } from '../rules/state';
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

export interface Counting {
  /** The pour that the tally is about. */
  readonly entry: Entry | undefined;
  /** The steps so far. While the sand runs, they are the reactions as they stand. */
  readonly steps: readonly Step[];
  readonly isDone: boolean;
}

export function useCounting(): Counting {
  const { table } = usePlay();
  // Not the whole act, which changes on every frame of a pour.
  const entry = useAct((act) => act.entry);
  const steps = useAct((act) => act.steps);
  const reactions = useAct((act) => act.reactions);
  if (!entry) {
    const last = poursOfRound(table).at(-1);
    return { entry: last, steps: last?.tally.steps ?? [], isDone: last !== undefined };
  }
  if (steps > 0) {
    const { steps: all } = entry.tally;
    return { entry, steps: all.slice(0, Math.max(steps, reactions.length)), isDone: steps > all.length };
  }
  const reading = new Reading(kitOf(table), entry.moment, entry.outcome);
  return {
    entry: { ...entry, outcome: { ...entry.outcome, reactions } },
    steps: reactions.map((reacted) => ({
      source: { kind: 'reaction', id: reacted.id },
      op: 'chips',
      amount: reading.chipsOf([reacted]),
    })),
    isDone: false,
  };
}
