import { useStore } from 'zustand';
import { usePlay, useSession } from '../../../ui/play/use-play';
import type { Play } from '../../../ui/play/use-play';
import type { PourDecisions } from '../rules/game';
import { poursOfRound } from '../rules/pours';
import type { PublicState } from '../rules/state';
import type { Counting, PourPerformer, PourProgress } from '../scene/performer';

export interface RunPlay extends Play<PourDecisions, PourPerformer> {
  /** The table as far as it has been shown. */
  readonly table: PublicState;
  /** Whether a pour is being shown. */
  readonly isPouring: boolean;
  /** False while a pour is being shown, and in a replay. */
  readonly canAct: boolean;
}

export function useRun(): RunPlay {
  const play = usePlay<PourDecisions, PourPerformer>();
  const isPouring = useStore(play.performer.store, ({ entry }) => entry !== null);
  return { ...play, table: play.shown.view, isPouring, canAct: play.isPlaying && !isPouring };
}

export function usePourProgress<Part>(select: (act: PourProgress) => Part): Part {
  return useStore(useSession<PourDecisions, PourPerformer>().performer.store, select);
}

/** The tally of the pour that is being shown, or else of the round's last. */
export function useCounting(): Counting {
  const { table } = useRun();
  const counting = usePourProgress((act) => act.counting);
  if (counting) return counting;
  const last = poursOfRound(table).at(-1);
  return { entry: last, steps: last?.tally.steps ?? [], isDone: last !== undefined };
}
