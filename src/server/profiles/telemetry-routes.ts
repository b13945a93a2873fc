import type { FastifyInstance } from 'fastify';
import { batchSchema } from '../../engine/career/telemetry-notes';
import { read } from '../answers';
import { newId } from '../secrets';
import type { Database } from '../store/database';

/** Only the latest batches are kept, so that nobody can fill the disk with them. */
const BATCHES_KEPT = 20_000;
const TRIM_EVERY = 500;

export function addTelemetryRoutes(api: FastifyInstance, prisma: Database['prisma']): void {
  let received = 0;

  api.post('/telemetry', async ({ body }, reply) => {
    const { source, events } = read(batchSchema, body);
    await prisma.telemetry.create({
      data: { id: newId(), source, at: Date.now(), events: JSON.stringify(events) },
    });
    if (received++ % TRIM_EVERY === 0) {
      await prisma.$executeRaw`
        DELETE FROM telemetry WHERE at < (SELECT at FROM telemetry ORDER BY at DESC LIMIT 1 OFFSET ${BATCHES_KEPT})`;
    }
    return reply.code(201).send({});
  });

  api.delete('/telemetry/:source', async ({ params }) => {
    const { source } = read(batchSchema.pick({ source: true }), params);
    await prisma.$executeRaw`DELETE FROM telemetry WHERE source = ${source}`;
    return {};
  });
}
