import { union } from 'es-toolkit';
import * as z from 'zod';
import type { Match } from '../../engine/match/match';
import { storedValue } from '../../engine/storage/stored-value';
import type { Played } from '../../ui/play/definition';
import { START } from './rules/board';
import { opponentOf } from './rules/types';
import type { Ending, Showdown } from './rules/types';
import { challenge } from './ui/computer/challenge';
import { rivalAmong } from './ui/computer/opponents';
import type { Opponent } from './ui/computer/opponents';

export const progress = storedValue(
  'royal-showdown:progress',
  z.object({
    /** The opponents who have lost a game from the usual start. */
    beaten: z.array(z.string()).default([]),
  }),
);

function markBeaten(opponents: readonly string[]): void {
  progress.update(({ beaten }) => ({ beaten: union(beaten, opponents) }));
}

// The first release kept the list with the choice of opponent, where it did not sync.
const { beaten: earlier } = challenge.getState();
if (earlier.length > 0) markBeaten(earlier);

/** The opponent who has lost this game from the usual start, if one has. */
export function beatenIn({ info, seats }: Match<Showdown>, ending: Ending | null): Opponent | null {
  const rival = seats.length === 1 ? rivalAmong(info.players) : null;
  const isBeaten = rival && ending?.winner === opponentOf(rival.colour) && info.setup.fen === START;
  return isBeaten ? rival.opponent : null;
}

export function recordProgress({ match, view }: Played<Showdown>): void {
  const beaten = beatenIn(match, view.ending);
  if (beaten) markBeaten([beaten.id]);
}
