import helmet from '@fastify/helmet';
import serveStatic from '@fastify/static';
import Fastify, { LogController } from 'fastify';
import type { FastifyInstance } from 'fastify';

const BODY_LIMIT_BYTES = 64_000;

export interface AppOptions {
  /** The folder of the built site, or null when something else serves the pages. */
  readonly site: string | null;
  /** How many reverse proxies stand before the server, and may name the client's address. */
  readonly proxies?: number;
  readonly logLevel?: string;
}

/** Assets carry a hash of their content in their name, so they never change. */
function cachePolicy(url: string): string {
  if (url.startsWith('/api/')) return 'no-store';
  return url.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
}

export async function createApp({
  site,
  proxies = 0,
  logLevel = 'silent',
}: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: BODY_LIMIT_BYTES,
    trustProxy: (_address, hop) => hop < proxies,
    logger: { level: logLevel, stream: process.stderr },
    // A line for each request would put players' addresses beside the codes of their rooms.
    logController: new LogController({ disableRequestLogging: true }),
    forceCloseConnections: 'idle',
  });
  // The arcade must also work over plain HTTP on a home network, so nothing here insists on HTTPS.
  await app.register(helmet, {
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
  });
  app.addHook('onSend', async (request, reply) => {
    reply.header('cache-control', reply.statusCode < 400 ? cachePolicy(request.url) : 'no-store');
  });
  app.get('/healthz', () => ({ ok: true }));
  if (site) await app.register(serveStatic, { root: site, preCompressed: true, cacheControl: false });
  return app;
}
