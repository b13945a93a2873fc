import * as z from 'zod';

const count = z.int().min(0);

/** Totals over a whole run. A setback does not take them back. */
export const statsSchema = z.strictObject({
  ticks: count,
  pieces: count,
  /** Blocks placed. */
  blocks: count,
  clears: count,
  lines: count,
  hotLines: count,
  mostLines: count,
  /** Clears that continued a combo. */
  comboClears: count,
  bestCombo: count,
  spins: count,
  bestBlow: count,
  curses: count,
  victories: count,
  elites: count,
  /** Money from fights that were won. */
  earned: count,
  /** The price of everything that forges had for sale. */
  offered: count,
  spent: count,
  bagOffers: count,
});

export type Stats = z.infer<typeof statsSchema>;

export const NO_STATS: Stats = {
  ticks: 0,
  pieces: 0,
  blocks: 0,
  clears: 0,
  lines: 0,
  hotLines: 0,
  mostLines: 0,
  comboClears: 0,
  bestCombo: 0,
  spins: 0,
  bestBlow: 0,
  curses: 0,
  victories: 0,
  elites: 0,
  earned: 0,
  offered: 0,
  spent: 0,
  bagOffers: 0,
};
