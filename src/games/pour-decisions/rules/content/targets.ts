/**
 * What `greedy` scores with every pour of each experiment's boss round, in the median run that cannot be lost.
 * `npm run pour-lab -- targets` rewrites this list.
 */
export const MEDIANS = [10535, 20220, 42182, 80047, 243436, 598080, 1418725, 2673613];

/** The share of the median that each boss asks for. It peaks early, so that a weak build finds out early. */
export const TIGHTNESS = [0.15, 0.35, 0.5, 0.39, 0.26, 0.2, 0.15, 0.13];

function toTwoFigures(value: number): number {
  let unit = 100;
  while (value / unit >= 100) unit *= 10;
  return Math.round(value / unit) * unit;
}

export const BOSS_TARGETS = MEDIANS.map((median, index) => toTwoFigures(median * (TIGHTNESS[index] ?? 1)));
