import { keysOf } from '../../../../engine/core/arrays';

/** All figures are in percent of Journeyman's. */
export interface Difficulty {
  readonly name: string;
  readonly text: string;
  readonly health: number;
  readonly prices: number;
  /** How long incantations, fury and the speed bonus take. */
  readonly time: number;
  readonly gravity: number;
}

const TABLE = {
  apprentice: {
    name: 'Apprentice',
    text: 'Slow pieces, slow curses and frailer foes.',
    health: 55,
    prices: 60,
    time: 200,
    gravity: 50,
  },
  journeyman: {
    name: 'Journeyman',
    text: 'For a smith who places about a piece a second.',
    health: 100,
    prices: 100,
    time: 100,
    gravity: 100,
  },
  master: {
    name: 'Master',
    text: 'Tougher foes, quicker curses and faster pieces.',
    health: 135,
    prices: 130,
    time: 72,
    gravity: 160,
  },
  grandmaster: {
    name: 'Grandmaster',
    text: 'For two pieces a second, with nothing wasted.',
    health: 200,
    prices: 190,
    time: 48,
    gravity: 260,
  },
} satisfies Record<string, Difficulty>;

export type DifficultyId = keyof typeof TABLE;
export const DIFFICULTIES: Readonly<Record<DifficultyId, Difficulty>> = TABLE;
/** From the gentlest up. */
export const DIFFICULTY_IDS = keysOf(DIFFICULTIES);
