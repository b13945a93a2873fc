export const setups = [
  {},
  { players: 2, difficulty: 'apprentice' },
  { tutorial: true, locked: ['shafts', 'locks'] },
];

export const secrets = ({ streams }) => Object.values(streams);
