export const setups = [{}, { players: 3, clans: ['owl', 'any', 'fox'] }, { players: 4 }];

export function secrets({ decks, goals, phase }, viewer) {
  const othersGoals = phase === 'over' ? [] : goals.filter((_, seat) => seat !== viewer).flat();
  return [...decks.early, ...decks.late, ...decks.events, ...othersGoals];
}

export function illegalMoves({ phase }) {
  return phase === 'work' ? [{ type: 'answer', option: 0 }] : [{ type: 'place', place: 'green' }];
}
