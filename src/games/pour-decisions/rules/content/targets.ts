/**
 * What `greedy` scores with every pour of each experiment's boss round, in the median run that cannot be lost.
 * `npm run pour-lab -- targets` rewrites this list.
 */
export const MEDIANS = [9500, 18000, 34000, 70000, 210000, 520000, 1200000, 2300000];

/** The share of the median that each boss asks for. It peaks early, so that a weak build finds out early. */
export const TIGHTNESS = [0.17, 0.34, 0.62, 0.62, 0.4, 0.28, 0.19, 0.14];

function toTwoFigures(value: number): number {
  let unit = 100;
  while (value / unit >= 100) unit *= 10;
  return Math.round(value / unit) * unit;
}

export const BOSS_TARGETS = MEDIANS.map((median, index) => toTwoFigures(median * (TIGHTNESS[index] ?? 1)));
