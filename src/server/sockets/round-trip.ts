import type { Socket } from 'socket.io';

/** How much each new measurement counts. */
const WEIGHT = 0.4;

/** Times the transport's own pings, so that a client is never asked how much lag it should be allowed. */
export function measureRoundTrip({ conn }: Socket): () => number {
  let pingedAt: number | null = null;
  let estimate: number | null = null;
  conn.on('packetCreate', ({ type }: { type: string }) => {
    if (type === 'ping') pingedAt = performance.now();
  });
  conn.on('heartbeat', () => {
    if (pingedAt === null) return;
    const sample = performance.now() - pingedAt;
    estimate = estimate === null ? sample : estimate + WEIGHT * (sample - estimate);
    pingedAt = null;
  });
  return () => estimate ?? 0;
}
