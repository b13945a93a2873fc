export const setups = [
  { stopAt: 4 },
  { cells: 37, threshold: 6, colours: 4, targets: { 5: 50 }, startLevel: 5, stopAt: 7 },
  { mode: 'challenge' },
  { mode: 'hotseat', opener: 1 },
  { mode: 'puzzle', puzzle: 1 },
  { mode: 'tutorial' },
  { mode: 'journey', level: 120 },
  { short: true },
];

export const secrets = ({ streams }) => [...streams.deals.flat(), ...streams.boards];

export function illegalMoves({ stacks }) {
  const occupied = stacks.findIndex((stack) => stack !== '');
  return [stacks.length, occupied]
    .filter((cell) => cell >= 0)
    .map((cell) => ({ type: 'place', slot: 0, cell }));
}
