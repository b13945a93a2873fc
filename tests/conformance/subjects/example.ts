export const setups = [{}];

export const secrets = ({ dice }) => [dice];

export const illegalMoves = ({ atRisk }) => (atRisk === 0 ? ['bank'] : []);
