import { isRefusal, viewEvents } from './contract';
import type { Game, RealTime, Refusal, Rules } from './contract';
import type { MoveEntry } from './log';

export type RealTimeRules<G extends Game> = Rules<G> & { readonly realTime: RealTime<G> };

export function isRealTime<G extends Game>(rules: Rules<G>): rules is RealTimeRules<G> {
  return rules.realTime !== undefined;
}

export interface Prediction<G extends Game> {
  readonly view: G['view'];
  readonly events: readonly G['event'][];
}

/** What a move does to a view, as far as that can be known without the secrets. It is the same on every machine. */
export function predict<G extends Game>(
  rules: Rules<G>,
  view: G['view'],
  { seat, move, ms = 0 }: MoveEntry<G['move']>,
): Prediction<G> | Refusal {
  const step = rules.apply(rules.imagine(view, 'prediction'), seat, move, ms);
  if (isRefusal(step)) return step;
  return { view: rules.view(step.state, 'spectator'), events: viewEvents(rules, step.events, 'spectator') };
}
