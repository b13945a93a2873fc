import { setPriority } from 'node:os';
import { chooseMove } from '../engine/core/bot';
import type { BotRequest } from '../engine/core/bot';
import { rulebook } from '../games/rulebook';

/** Serving the rooms comes before thinking for a bot. */
const NICENESS = 10;

try {
  setPriority(NICENESS);
} catch {
  // The server was already started at a lower priority than this.
}

/** The entry of a process in the bot pool. */
export default function think({ game, request }: { game: string; request: BotRequest }): unknown {
  const entry = rulebook.find(({ rules }) => rules.id === game);
  if (!entry) throw new Error(`There is no game called ${game}`);
  return chooseMove(entry.bots, request);
}
