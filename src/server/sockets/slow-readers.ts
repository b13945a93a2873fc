import type { Socket } from 'socket.io';

const MAX_BACKLOG_BYTES = 4_000_000;
const MAX_BACKLOG_MS = 20_000;

/** Drops a client that does not read what it is sent, as all of that would wait in memory. It can enter again. */
export function dropIfNotReading({ conn, request }: Socket): void {
  let bytes = 0;
  let since: number | null = null;
  // The transport takes more only once it has written what it took before.
  conn.on('flush', () => {
    bytes = 0;
    since = null;
  });
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    bytes += data?.length ?? 0;
    since ??= performance.now();
    if (bytes > MAX_BACKLOG_BYTES || performance.now() - since > MAX_BACKLOG_MS) request.socket.destroy();
  });
}
