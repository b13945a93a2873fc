import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import type { PoolClient } from 'pg';
import { Server } from 'socket.io';
import type { Limiter } from '../limiter';
import type { Database } from '../store/database';
import { ClientConnection } from './client-connection';
import { releaseSentPackets } from './sent-packets';
import { dropIfNotReading } from './slow-readers';

/** Above the limit on a message, so that a refusal can carry its reason. */
const TRANSPORT_CAP_BYTES = 256_000;
const PING_INTERVAL_MS = 4000;
const PING_TIMEOUT_MS = 8000;

/** WebSocket only: long polling would need every request of a client to reach the same server. */
export async function createSockets(app: FastifyInstance, { peers }: Database): Promise<Server> {
  const io = new Server(app.server, {
    serveClient: false,
    transports: ['websocket'],
    maxHttpBufferSize: TRANSPORT_CAP_BYTES,
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    connectTimeout: PING_TIMEOUT_MS,
  });
  if (peers) {
    const { createAdapter } = await import('@socket.io/postgres-adapter');
    const errorHandler = (error: Error): void =>
      app.log.warn({ err: error }, 'message for other servers was lost');
    const connecting = once(peers.pool, 'acquire') as Promise<[PoolClient]>;
    io.adapter(createAdapter(peers.pool, { errorHandler, channelPrefix: peers.channel }));
    // An adapter that is closed before it has begun to listen keeps its connection for ever.
    const [listener] = await connecting;
    await once(listener, 'drain');
  }
  return io;
}

/** Each trusted proxy appends the address that it received from. Earlier entries come from the client. */
function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  return (proxies > 0 && forwarded.at(-proxies)?.trim()) || (socket.remoteAddress ?? '');
}

export function acceptConnections(io: Server, app: FastifyInstance, limiter: Limiter, proxies: number): void {
  io.on('connection', (socket) => {
    const address = addressOf(socket.request, proxies);
    const release = limiter.admitSocket(address);
    if (!release) {
      socket.emit('closed', { kind: 'too-fast', refused: 'Too many connections come from this address.' });
      return void socket.disconnect(true);
    }
    socket.on('disconnect', release);
    dropIfNotReading(socket);
    releaseSentPackets(socket);
    new ClientConnection(socket, address, limiter, app.log);
  });
}
