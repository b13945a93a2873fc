export const setups = [{}];

export const secrets = ({ boards }) => boards.flatMap(({ coins }) => coins);
