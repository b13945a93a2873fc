export const setups = [{}];

export function secrets({ hands, deck, table }, viewer) {
  const others = [0, 1].filter((seat) => seat !== viewer);
  return [...deck, ...others.flatMap((seat) => [...hands[seat], table[seat]])].filter(Boolean);
}

export const illegalMoves = ({ deck }) => deck.map((card) => ({ card }));
