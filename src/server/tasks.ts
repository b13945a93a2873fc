import { setPriority } from 'node:os';
import { verifyEntry } from '../engine/career/verify-entry';
import type { Verified } from '../engine/career/verify-entry';
import { chooseMove } from '../engine/core/bot';
import type { BotRequest } from '../engine/core/bot';
import { InputError } from '../engine/core/errors';
import { deny } from '../engine/net/rooms/protocol';
import type { Denial } from '../engine/net/rooms/protocol';
import { rulebook } from '../games/rulebook';
import type { RulebookEntry } from '../games/rulebook';

// This file is the entry of the processes in workers.ts.

/** Serving the rooms comes before anything that is done here. */
const NICENESS = 10;

function lowerPriority(): void {
  try {
    setPriority(NICENESS);
  } catch {
    // The server was already started at a lower priority than this.
  }
}

if (process.env.TINYPOOL_WORKER_ID) {
  lowerPriority();
  // Ctrl-C reaches every process of a terminal. The server ends this one when it has finished with it.
  process.on('SIGINT', () => undefined);
}

function gameNamed(id: string): RulebookEntry {
  const game = rulebook.find(({ rules }) => rules.id === id);
  if (!game) throw new Error(`There is no game called ${id}`);
  return game;
}

export function think({ game, request }: { game: string; request: BotRequest }): unknown {
  return chooseMove(gameNamed(game).bots, request);
}

export function verify({ game, record }: { game: string; record: string }): Verified | Denial {
  try {
    return verifyEntry(gameNamed(game), record);
  } catch (error) {
    if (error instanceof InputError) return deny('illegal', error.message);
    throw error;
  }
}
