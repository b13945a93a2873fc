import { networkInterfaces } from 'node:os';
import { Option } from 'commander';
import type { Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { InputError, messageOf } from '../engine/core/errors';
import { wholeNumber } from './arguments';

const DEFAULT_PORT = 4173;
const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';

interface ServeOptions {
  readonly port: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly site: boolean;
}

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** What to tell someone holding a phone, given this machine's network interfaces. */
export function lanInvitation(interfaces: ReturnType<typeof networkInterfaces>, port: number): string {
  const address = Object.values(interfaces)
    .flat()
    .find((candidate) => candidate?.family === 'IPv4' && !candidate.internal)?.address;
  if (!address) return 'This machine is on no network, so other devices cannot reach it.';
  const url = urlOf(address, port);
  return `On this network: ${url}\n${renderUnicodeCompact(url, { border: 2 })}`;
}

async function serve(options: ServeOptions): Promise<void> {
  // Loaded here, so that the other commands start without the web server.
  const { createApp } = await import('../server/app');
  const { builtSite } = await import('../server/site');
  const host = options.host || (options.lan ? EVERY_INTERFACE : LOOPBACK);
  const app = await createApp({ site: options.site ? builtSite() : null });
  try {
    await app.listen({ host, port: options.port });
  } catch (error) {
    const isTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    const cause = isTaken ? 'the port is in use. Choose another with --port.' : messageOf(error);
    throw new InputError(`Cannot listen on ${host}:${options.port}: ${cause}`);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void app.close());

  const address = app.server.address();
  const port = address !== null && typeof address === 'object' ? address.port : options.port;
  const url = urlOf(host === EVERY_INTERFACE ? LOOPBACK : host, port);
  console.log(options.site ? `Pentacade is open at ${url}` : `The server, without the site, is at ${url}`);
  if (options.lan) console.log(lanInvitation(networkInterfaces(), port));
}

export function addServeCommand(program: Command): void {
  const port = new Option('--port <number>', 'the port to listen on; 0 picks a free one')
    .env('PORT')
    .default(DEFAULT_PORT)
    .argParser(wholeNumber(0, 65_535));
  program
    .command('serve')
    .description('serve the arcade (the default)')
    .addOption(port)
    .addOption(new Option('--host <address>', `the address to listen on (default: ${LOOPBACK})`).env('HOST'))
    .addOption(
      new Option('--database-url <url>', 'accepted, but no game stores on the server').env('DATABASE_URL'),
    )
    .option('--lan', 'listen on the local network, and print an address and QR code for phones')
    .option('--no-site', 'leave the pages to another server, as in development')
    .action(serve);
}
