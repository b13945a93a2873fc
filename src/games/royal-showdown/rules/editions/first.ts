import type { Edition } from './edition';

export const first: Edition = { version: 1, draws: { repetitions: 3, quietPlies: 100 } };
