/** The boss target of each experiment. `npm run pour-lab -- targets` derives them. */
export const BOSS_TARGETS: readonly number[] = [2000, 5000, 10000, 17000, 28000, 44000, 64000, 90000];
