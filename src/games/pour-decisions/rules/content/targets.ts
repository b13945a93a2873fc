/**
 * What `greedy` scores with every pour of each experiment's boss round, in the median run that cannot be lost.
 * `npm run pour-lab -- targets` rewrites this list.
 */
export const MEDIANS = [94612, 353280, 1091194, 3057819, 15135486, 45979997, 166517338, 370787004];

/** The share of the median that each boss asks for. A round's last pour scores most of it, so a small share still takes three. */
export const TIGHTNESS = [0.04, 0.17, 0.17, 0.17, 0.17, 0.17, 0.17, 0.17];

function toTwoFigures(value: number): number {
  let unit = 100;
  while (value / unit >= 100) unit *= 10;
  return Math.round(value / unit) * unit;
}

export const BOSS_TARGETS = MEDIANS.map((median, index) => toTwoFigures(median * (TIGHTNESS[index] ?? 1)));
