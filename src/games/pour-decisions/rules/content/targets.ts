/**
 * What `greedy` scores with every pour of each experiment's boss round, in the median run that cannot be lost.
 * `npm run pour-lab -- targets` rewrites this list.
 */
export const MEDIANS = [68528, 249000, 539977, 1201423, 5217473, 16932236, 55000000, 120000000];

/** The share of the median that each boss asks for. A round's last pour scores most of it, so a small share still takes three. */
export const TIGHTNESS = [0.05, 0.11, 0.21, 0.3, 0.35, 0.36, 0.36, 0.36];

function toTwoFigures(value: number): number {
  let unit = 100;
  while (value / unit >= 100) unit *= 10;
  return Math.round(value / unit) * unit;
}

export const BOSS_TARGETS = MEDIANS.map((median, index) => toTwoFigures(median * (TIGHTNESS[index] ?? 1)));
