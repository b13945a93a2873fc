export const setups = [{}, { tutorial: true }];

export const secrets = ({ streams }) => Object.values(streams);
