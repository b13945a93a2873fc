import type { Seat, Standing } from '../../../../engine/core/contract';
import { SEATS } from './round';
import type { Duel } from './state';

export function winsOf({ results }: Pick<Duel, 'results'>, seat: Seat): number {
  return results.filter(({ winner }) => winner === seat).length;
}

/** Progress is the number of the round reached. */
export function standingOfDuel(duel: Duel): Standing {
  const { phase, results } = duel;
  const scores = SEATS.map((seat) => winsOf(duel, seat));
  if (phase.kind !== 'over') {
    const progress = results.length + 1;
    return { scores, progress, summary: `Round ${progress}, ${scores.join('–')}`, result: null };
  }
  const margin = `${winsOf(duel, phase.winner)}–${winsOf(duel, 1 - phase.winner)}`;
  return {
    scores,
    progress: results.length,
    summary: `Ended ${scores.join('–')}`,
    result: {
      reason: phase.isForfeit ? 'The other smith left the forge.' : `The match was won ${margin}.`,
      shares: SEATS.map((seat) => Number(seat === phase.winner)),
    },
  };
}
