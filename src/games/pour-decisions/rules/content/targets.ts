/**
 * What `greedy` scores with every pour of each experiment's boss round, in the median run that cannot be lost.
 * `npm run pour-lab -- targets` rewrites this list.
 */
export const MEDIANS = [91086, 314270, 777958, 2437914, 12085734, 32978029, 103840420, 244214943];

/** The share of the median that each boss asks for. A round's last pour scores most of it, so a small share still takes three. */
export const TIGHTNESS = [0.04, 0.09, 0.14, 0.15, 0.16, 0.18, 0.19, 0.19];

function toTwoFigures(value: number): number {
  let unit = 100;
  while (value / unit >= 100) unit *= 10;
  return Math.round(value / unit) * unit;
}

export const BOSS_TARGETS = MEDIANS.map((median, index) => toTwoFigures(median * (TIGHTNESS[index] ?? 1)));
