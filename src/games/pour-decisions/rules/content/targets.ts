/**
 * What `greedy` scores with every pour of each experiment's boss round, in the median run that cannot be lost.
 * `npm run pour-lab -- targets` rewrites this list.
 */
export const MEDIANS = [103276, 189812, 511808, 1531767, 7588364, 13982139, 55237144, 191998477];

/** The share of the median that each boss asks for. A round's last pour scores most of it, so a small share still takes three. */
export const TIGHTNESS = [0.03, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1];

function toTwoFigures(value: number): number {
  let unit = 100;
  while (value / unit >= 100) unit *= 10;
  return Math.round(value / unit) * unit;
}

export const BOSS_TARGETS = MEDIANS.map((median, index) => toTwoFigures(median * (TIGHTNESS[index] ?? 1)));
