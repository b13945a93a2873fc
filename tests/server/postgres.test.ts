import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/server/store/open-database';
import { HAS_POSTGRES } from './databases';
import { onEachDatabase, playChess, signUp, sitDown, until } from './support';

describe.runIf(HAS_POSTGRES)('Postgres', () => {
  onEachDatabase(
    (world) => {
      it.each([
        ['schema=Club%20games', '"Club games"'],
        ['options=-c%20search_path%3Dschool', 'school'],
      ])('keeps everything in the schema of ?%s', async (query, schema) => {
        await world.database.query('CREATE SCHEMA IF NOT EXISTS school');
        const start = () => world.start({ databaseUrl: `${world.database.url}?${query}` });
        const servers = await Promise.all([start(), start()]);
        await playChess(await sitDown(servers, 'royal-showdown'), 'e2e4 e7e5');
        expect(await (await signUp(servers[0], 'Ada')).inventory()).toMatchObject({ name: 'Ada' });
        expect(await world.database.query(`SELECT entry FROM ${schema}.entry`)).toHaveLength(2);
        expect(await world.database.query(`SELECT * FROM pg_tables WHERE schemaname = 'public'`)).toEqual([]);
      });

      it('lets a migration take longer than a query may', async () => {
        const other = new pg.Client(world.database.url);
        await other.connect();
        onTestFinished(() => other.end());
        const slow = other.query('SELECT pg_advisory_xact_lock(50503); SELECT pg_sleep(5)');
        const locks = () => world.database.query(`SELECT * FROM pg_locks WHERE objid = 50503`);
        await until(async () => (await locks()).length > 0);
        const database = await openDatabase(world.database.url, console);
        expect(await database.prisma.migration.count()).toBeGreaterThan(0);
        await Promise.all([slow, database.close()]);
      });
    },
    ['postgres'],
  );
});
