import * as z from 'zod';
import type { OnlineRules } from '../../../engine/core/online';
import { CLAN_IDS } from './content/clans';
import { editions } from './editions';
import { MAX_PLAYERS, MIN_PLAYERS } from './schemas';
import type { HarvestHallow } from './schemas';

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
  describe: () => `${editions.newest.tuning.rounds} rounds`,
  roles: CLAN_IDS.map((id) => ({ id, label: editions.newest.clans[id].name })),
  setupFor: (_options, clans) => ({ players: clans.length, clans: clans.map((clan) => clan ?? 'any') }),
  bots: DIFFICULTIES,
  standIn: 'greedy',
  quickModes: [
    { id: 'two', label: 'Two clans', seats: 2, options: {} },
    { id: 'four', label: 'Four clans', seats: 4, options: {} },
  ],
  turnMs: 90_000,
};
