/** The boss target of each experiment. `npm run pour-lab -- targets` derives them. */
export const BOSS_TARGETS: readonly number[] = [1200, 3000, 6500, 12000, 20000, 30000, 42000, 56000];
