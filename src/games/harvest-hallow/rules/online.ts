import * as z from 'zod';
import type { OnlineRules } from '../../../engine/core/online';
import { CLAN_IDS, CLANS } from './content/clans';
import type { HarvestHallow } from './schemas';
import { MAX_PLAYERS, MIN_PLAYERS, ROUNDS } from './tuning';

export const DIFFICULTIES = [
  { id: 'random', label: 'Easy' },
  { id: 'greedy', label: 'Normal' },
  { id: 'strong', label: 'Hard' },
] as const;

/** There is nothing for a host to set but who plays, and each player chooses their own clan. */
export const online: OnlineRules<HarvestHallow> = {
  minSeats: MIN_PLAYERS,
  maxSeats: MAX_PLAYERS,
  options: z.strictObject({}),
  describe: () => `${ROUNDS} rounds`,
  roles: CLAN_IDS.map((id) => ({ id, label: CLANS[id].name })),
  setupFor: (_options, clans) => ({ players: clans.length, clans: clans.map((clan) => clan ?? 'any') }),
  bots: DIFFICULTIES,
  standIn: 'greedy',
  quickModes: [
    { id: 'two', label: 'Two clans', seats: 2, options: {} },
    { id: 'four', label: 'Four clans', seats: 4, options: {} },
  ],
  turnMs: 90_000,
};
