import { startServer } from '../support/server';

export default async function serveBuild() {
  const { url, stop } = await startServer();
  process.env.ARCADE_URL = url;
  return stop;
}
