import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import Libsql from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { Api } from '../../src/engine/net/rooms/api';
import { runCommand, startServer } from '../support/server';
import { createDatabase } from './databases';
import { enter, playChess, sitDown } from './support';

async function setUp() {
  const database = await createDatabase('sqlite');
  onTestFinished(() => database.drop());
  return {
    file: database.file,
    backup: `${database.file} backup.db`,
    run: (...args) => runCommand([...args, '--database-url', database.url]),
    serve: async () => {
      const server = await startServer(['--port', '0', '--no-site'], { DATABASE_URL: database.url });
      onTestFinished(() => server.stop());
      return { ...server, api: new Api(server.url) };
    },
  };
}

const refusal = (reason) => ({ code: 1, stderr: expect.stringMatching(reason) });

it('backs up a running server, and restores it once it has stopped, keeping what it replaces', async () => {
  const { backup, run, serve } = await setUp();
  const server = await serve();
  const sides = await sitDown(server, 'royal-showdown');
  await playChess(sides, 'e2e4 e7e5');
  await run('backup', backup);
  await playChess(sides, 'g1f3');
  await expect(run('backup', backup)).rejects.toMatchObject(refusal(/already exists/));
  await expect(run('restore', backup)).rejects.toMatchObject(refusal(/a server is using it/));

  await server.stop('SIGKILL');
  const [aside] = /(?<=is now ).*/.exec((await run('restore', backup)).stdout);
  const white = await enter(await serve(), sides[0].ticket);
  expect(white.view.plies.map(({ san }) => san)).toEqual(['e4', 'e5']);
  expect(new Libsql(aside).prepare('SELECT * FROM entry').all()).toHaveLength(3);
});

it('restores nothing from a file that is missing, foreign or newer', async () => {
  const { file, backup, run, serve } = await setUp();
  await expect(run('backup', backup)).rejects.toMatchObject(refusal(/There is no file/));
  expect(existsSync(file)).toBe(false);
  await (await serve()).stop();
  await run('backup', backup);
  const before = readFileSync(file);

  new Libsql(backup).exec(`INSERT INTO migration VALUES ('9999-later.sql')`);
  await expect(run('restore', backup)).rejects.toMatchObject(refusal(/newer Pentacade/));
  writeFileSync(backup, 'This is a letter, and no database.\n'.repeat(20));
  await expect(run('restore', backup)).rejects.toMatchObject(refusal(/not a database/));
  await expect(run('restore', `${backup}.gone`)).rejects.toMatchObject(refusal(/There is no file/));
  expect(readFileSync(file).equals(before)).toBe(true);
});
