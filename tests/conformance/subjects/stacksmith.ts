export const setups = [
  {},
  { players: 2, difficulty: 'apprentice' },
  { tutorial: true, locked: ['shafts', 'locks'] },
  { online: true, difficulty: 'apprentice' },
  { versus: true },
  { versus: true, online: true, pace: 2 },
];

export const secrets = ({ streams: { boards = [], ...streams } }) =>
  [streams, ...boards].flatMap(Object.values);

/** Time passes only on a board that is in play. */
export const illegalMoves = ({ table: { phase } }) => (['fight', 'round'].includes(phase.kind) ? [] : ['60']);

/** Partners share their decisions, and only keys belong to one seat. */
export const mayInterrupt = (move) => typeof move !== 'string';
