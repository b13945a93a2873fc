/** The folder that the arcade is served from, beside which the server's routes lie. */
export const SITE = new URL('.', location.href).href;
