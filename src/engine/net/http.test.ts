import { afterEach, expect, it, vi } from 'vitest';
import { callApi } from './http';
import { currentDay } from './server-clock';

afterEach(() => vi.unstubAllGlobals());

function answered(site, response) {
  vi.stubGlobal('fetch', async () => response);
  return callApi(site, 'server').catch((error) => error);
}

const proxyPage = (status) => new Response('<h1>Not here</h1>', { status });

it('takes a proxy’s 404 for an outage once the server has answered, and never for good', async () => {
  const site = 'http://127.0.0.1/restarting/';
  expect(await answered(site, proxyPage(404))).toMatchObject({ kind: 'no-server', isTemporary: true });
  expect(await answered(site, Response.json({ games: [] }))).toEqual({ games: [] });
  expect(await answered(site, proxyPage(404))).toMatchObject({ kind: 'unreachable' });
  expect(await answered(site, proxyPage(413))).toMatchObject({ kind: 'proxy-limit' });
});

it('takes the date from the server, and not from another host’s cached page', async () => {
  const site = 'http://127.0.0.1/';
  await answered(site, Response.json({}, { headers: { date: 'Tue, 02 Mar 2021 12:00:00 GMT' } }));
  await answered(site, new Response('', { status: 404, headers: { date: 'Fri, 01 Jan 2021 12:00:00 GMT' } }));
  expect(currentDay()).toBe('2021-03-02');
});
