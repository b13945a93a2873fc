export const setups = [
  { smith: 'stoker', tier: 9 },
  { players: 2, difficulty: 'apprentice', smith: 'tinker', partner: 'mason' },
  { short: true },
  { mode: 'practice', bag: ['T', 'T', 'I', 'thumb'], gravity: false },
  { tutorial: true, locked: ['shafts', 'locks'] },
  { online: true, difficulty: 'apprentice' },
  { versus: true },
  { versus: true, online: true, pace: 2 },
];

export const secrets = ({ streams: { boards = [], ...streams } }) =>
  [streams, ...boards].flatMap(Object.values);

/** Time passes only on a board that is in play, and nothing is chosen until it is over. */
export const illegalMoves = ({ table: { phase } }) =>
  ['fight', 'round', 'drill'].includes(phase.kind)
    ? [{ type: 'travel', lane: 0 }, { type: 'repair' }]
    : ['60'];

/** Partners share their decisions, and only keys belong to one seat. */
export const mayInterrupt = (move) => typeof move !== 'string';
