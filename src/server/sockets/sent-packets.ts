import type { Socket } from 'socket.io';

/**
 * Empties each list of packets once it has been sent. The list was made at the send before, so it is in the old
 * generation, and would keep its packets alive until a full garbage collection.
 */
export function releaseSentPackets({ conn }: Socket): void {
  let sending: unknown[] = [];
  conn.on('flush', (packets: unknown[]) => (sending = packets));
  conn.on('drain', () => (sending.length = 0));
}
