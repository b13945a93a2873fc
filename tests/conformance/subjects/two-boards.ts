export const setups = [{}];

export const secrets = ({ boards }) => boards.flatMap(({ coins }) => coins);

export const illegalMoves = () => [{ ticks: 1_000_000, changes: [] }];
