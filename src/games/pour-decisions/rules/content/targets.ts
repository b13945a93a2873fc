/**
 * What `greedy` scores with every pour of each experiment's boss round, in the median run that cannot be lost.
 * `npm run pour-lab -- targets` rewrites this list.
 */
export const MEDIANS = [6000, 12000, 22000, 36000, 60000, 90000, 130000, 180000];

/** The share of the median that each boss asks for. It peaks early, so that a weak build finds out early. */
export const TIGHTNESS = [0.27, 0.38, 0.5, 0.5, 0.42, 0.4, 0.38, 0.38];

function toTwoFigures(value: number): number {
  let unit = 100;
  while (value / unit >= 100) unit *= 10;
  return Math.round(value / unit) * unit;
}

export const BOSS_TARGETS = MEDIANS.map((median, index) => toTwoFigures(median * (TIGHTNESS[index] ?? 1)));
