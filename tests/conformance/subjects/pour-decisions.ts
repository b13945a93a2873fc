export const setups = [{ beaker: 'flask', stake: 8 }, { tutorial: true, unlocks: 0 }, { short: true }];

export const secrets = ({ streams }) => Object.values(streams);

export function illegalMoves({ table: { phase } }) {
  return phase.kind === 'round'
    ? [{ type: 'reroll' }, { type: 'collect' }]
    : [{ type: 'pour', vial: 0, x: 40, tilt: 0 }];
}
