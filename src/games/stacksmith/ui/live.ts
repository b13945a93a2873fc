import type { Match } from '../../../engine/match/match';
import { LivePlay } from '../../../engine/match/real-time/live-play';
import { OVER_A_NETWORK } from '../../../engine/match/real-time/outbox';
import type { Batching } from '../../../engine/match/real-time/outbox';
import type { Stacksmith } from '../rules/game';
import { rules } from '../rules/rules';

/** The log joins only one seat's consecutive runs, so two boards that sent every tick would fill it. */
const TWO_BOARDS_HERE: Batching = { everyMs: 400, mostASecond: Infinity };

export type Live = LivePlay<Stacksmith>;

export function liveFor(match: Match<Stacksmith>): Live {
  const { online, versus } = match.info.setup;
  if (online) return new LivePlay(rules, match, OVER_A_NETWORK);
  return new LivePlay(rules, match, versus ? TWO_BOARDS_HERE : null);
}
