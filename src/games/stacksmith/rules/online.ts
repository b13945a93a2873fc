import * as z from 'zod';
import { itemAt } from '../../../engine/core/arrays';
import type { OnlineRules } from '../../../engine/core/online';
import { DIFFICULTY_IDS } from './content/difficulties';
import { RIVALS } from './content/rivals';
import { editions } from './editions';
import type { Stacksmith } from './game';

/** A bot's pieces a second in a relay, for each difficulty from the gentlest up. */
const PARTNER_PACES = [0.8, 1, 1.4, 2];

const optionsSchema = z.strictObject({
  mode: z.enum(['relay', 'versus']).default('relay'),
  /** In versus it only says how fast a bot plays. */
  difficulty: z.enum(DIFFICULTY_IDS).default('journeyman'),
});

export type RoomOptions = z.infer<typeof optionsSchema>;

function setupFor({ mode, difficulty }: RoomOptions): object {
  const rank = editions.newest.pools.difficulties.indexOf(difficulty);
  if (mode === 'versus') return { online: true, versus: true, pace: itemAt(RIVALS, rank).pace };
  return { online: true, players: 2, difficulty, pace: itemAt(PARTNER_PACES, rank) };
}

export const online: OnlineRules<Stacksmith, RoomOptions> = {
  minSeats: 2,
  maxSeats: 2,
  options: optionsSchema,
  describe: ({ mode, difficulty }) =>
    mode === 'versus' ? 'Versus' : `${editions.newest.difficulties[difficulty].name} relay`,
  roles: [
    { id: 'sun', label: 'Sun', seat: 0 },
    { id: 'moon', label: 'Moon', seat: 1 },
  ],
  setupFor,
  bots: [{ id: 'greedy', label: 'Smith' }],
  standIn: 'greedy',
  quickModes: [
    {
      id: 'versus',
      label: 'Versus: a board each',
      seats: 2,
      options: { mode: 'versus', difficulty: 'journeyman' },
    },
    {
      id: 'relay',
      label: 'Relay: one stack',
      seats: 2,
      options: { mode: 'relay', difficulty: 'apprentice' },
    },
  ],
  concession: { type: 'leave' },
};
