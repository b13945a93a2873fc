export const setups = [
  { beaker: 'flask', stake: 8 },
  { tutorial: true, unlocks: 0 },
];

export const secrets = ({ streams }) => Object.values(streams);
