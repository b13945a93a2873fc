export const setups = [{}, { players: 3, clans: ['owl', 'any', 'fox'] }, { players: 4 }];

export function secrets({ decks, goals, phase }, viewer) {
  const othersGoals = phase === 'over' ? [] : goals.filter((_, seat) => seat !== viewer).flat();
  return [...decks.early, ...decks.late, ...decks.events, ...othersGoals];
}
