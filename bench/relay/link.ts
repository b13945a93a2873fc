import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import type { AddressInfo, Socket } from 'node:net';

const LOOPBACK = '127.0.0.1';

export interface Conditions {
  readonly roundTripMs: number;
  /** A round trip takes up to this much more or less. */
  readonly jitterMs: number;
  /** The mean life of a connection. Without it, none is cut. */
  readonly cutEveryMs?: number;
}

export interface Link {
  /** Stands in for the server's address. */
  readonly url: string;
  /** `bytes` counts both directions, with WebSocket framing and without TCP's. */
  readonly traffic: { bytes: number; cuts: number };
  /** Drops every connection, and whatever was on its way. */
  cut(): void;
  close(): void;
}

/** Delays each chunk by its own time, but lets none overtake, as TCP would not. */
function carry(
  from: Socket,
  to: Socket,
  { roundTripMs, jitterMs }: Conditions,
  traffic: Link['traffic'],
): void {
  const queue: (() => void)[] = [];
  let lastDue = 0;
  function later(deliver: () => void): void {
    const now = performance.now();
    lastDue = Math.max(lastDue, now + roundTripMs / 2 + (Math.random() - 0.5) * jitterMs);
    queue.push(deliver);
    setTimeout(() => queue.shift()?.(), lastDue - now);
  }
  from.on('data', (chunk) => {
    traffic.bytes += chunk.length;
    later(() => to.writable && to.write(chunk));
  });
  from.on('close', () => later(() => to.end()));
  from.on('error', () => undefined);
}

/** A slow and unreliable way to a server on a loopback port. */
export async function openLink(port: number, conditions: Conditions): Promise<Link> {
  const traffic = { bytes: 0, cuts: 0 };
  const cutters = new Set<() => void>();

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: LOOPBACK, noDelay: true });
    carry(near, far, conditions, traffic);
    carry(far, near, conditions, traffic);
    const cut = (): void => [near, far].forEach((end) => end.destroy());
    const { cutEveryMs } = conditions;
    const timer =
      cutEveryMs &&
      setTimeout(
        () => {
          traffic.cuts++;
          cut();
        },
        -Math.log(1 - Math.random()) * cutEveryMs,
      );
    cutters.add(cut);
    near.on('close', () => {
      clearTimeout(timer);
      cutters.delete(cut);
    });
  });
  await once(server.listen(0, LOOPBACK), 'listening');

  const cutAll = (): void => cutters.forEach((cut) => cut());
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    traffic,
    cut: cutAll,
    close() {
      cutAll();
      server.close();
    },
  };
}
