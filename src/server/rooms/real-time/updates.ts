import { isRefusal } from '../../../engine/core/contract';
import type { Game } from '../../../engine/core/contract';
import { hashOf } from '../../../engine/core/hash';
import type { MoveEntry } from '../../../engine/core/log';
import { predict } from '../../../engine/core/real-time';
import type { RealTimeRules } from '../../../engine/core/real-time';
import { VIEW_HASH_LENGTH } from '../../../engine/net/rooms/protocol';
import type { PlayedUpdate } from '../../../engine/net/rooms/protocol';
import { patchBetween } from '../patch';

interface Passage {
  readonly number: number;
  readonly before: unknown;
  readonly after: unknown;
  readonly entry: MoveEntry<unknown>;
  readonly events: readonly unknown[];
}

/**
 * A move between two states, as clients are told of it. They play it on the view that they have, so the server
 * does the same, and adds only what that leaves wrong. Null if a client could not play it at all.
 */
export function playedUpdate(rules: RealTimeRules<Game>, passage: Passage): PlayedUpdate | null {
  const { number, entry, events } = passage;
  const { realTime } = rules;
  const { seat, move } = entry;
  const ms = realTime.ticksOf(move) === null ? entry.ms : undefined;
  const predicted = predict(rules, rules.view(passage.before, 'spectator'), { seat, move, ms });
  if (isRefusal(predicted)) return null;
  const view = rules.view(passage.after, 'spectator');
  const patch = patchBetween(predicted.view, view);
  const isMilestone = events.some((event) => realTime.isMilestone(event));
  return {
    number,
    seat,
    move,
    ms,
    patch: patch.length > 0 ? patch : undefined,
    hash: isMilestone ? hashOf(view).slice(0, VIEW_HASH_LENGTH) : undefined,
  };
}
