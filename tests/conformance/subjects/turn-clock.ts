export const setups = [{}, { ms: 900 }];

export const secrets = () => [];

export const illegalMoves = () => [{ flag: true }];
