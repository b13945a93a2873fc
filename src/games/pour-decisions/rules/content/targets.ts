/** The boss target of each experiment. `npm run pour-lab -- targets` derives them. */
export const BOSS_TARGETS: readonly number[] = [1600, 4500, 10000, 16000, 22000, 30000, 40000, 52000];
