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
