import type { Match } from '../../../engine/match/match';
import { sayRefused } from '../../../ui/feedback/notify';
import type { PourDecisions } from '../rules/game';
/** Undoes the last pour of a puzzle. */
export function takeBack(match: Match<PourDecisions>): void {
  if (match.snapshot().view.bench.poured.length === 0) return sayRefused('Nothing has been poured yet.');
  void match.undo(0).then((refusal) => refusal && sayRefused(refusal.refused));
}
