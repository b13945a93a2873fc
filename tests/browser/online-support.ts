import { createDatabase, HAS_POSTGRES } from '../server/databases';
import { startServer } from '../support/server';
import { expect, test as base, watchContext } from './support';

/** The console reports lost connections and refused requests, and these tests cause both on purpose. */
const EXPECTED = /WebSocket (connection|is already in CLOSING)|net::ERR_|status of 40[01]/;

export const ONE_SERVER = { title: 'on one server', kind: 'sqlite', servers: 1 };
export const TWO_SERVERS = HAS_POSTGRES
  ? [{ title: 'across two servers', kind: 'postgres', servers: 2 }]
  : [];

export const button = (scope, name) => scope.getByRole('button', { name });

export const test = base.extend({
  hosting: [ONE_SERVER, { option: true }],
  /** Set by a test that may ask for something that is no longer there. */
  allowNotFound: [false, { option: true }],

  /** The built command on a database of its own. `restart` kills each server and starts it again on its port. */
  arcade: async ({ hosting }, provide) => {
    const database = await createDatabase(hosting.kind);
    const start = (port) => startServer(['serve', '--port', port], { DATABASE_URL: database.url });
    let servers = await Promise.all(Array.from({ length: hosting.servers }, () => start('0')));
    await provide({
      url: (index) => servers[index % servers.length].url,
      async restart(whileDown) {
        await Promise.all(servers.map((server) => server.stop('SIGKILL')));
        await whileDown();
        servers = await Promise.all(servers.map(({ url }) => start(new URL(url).port)));
      },
    });
    await Promise.all(servers.map((server) => server.stop()));
    await database.drop();
  },

  /** Opens a page in a browser context of its own, as another person's device. */
  newDevice: async ({ browser, allowNotFound }, provide) => {
    const opened = [];
    await provide(async (baseURL, options) => {
      const context = await browser.newContext({ baseURL, ...options });
      opened.push({ context, errors: await watchContext(context) });
      return context.newPage();
    });
    await Promise.all(opened.map(({ context }) => context.close()));
    const isExpected = (text) => EXPECTED.test(text) || (allowNotFound && text.includes('status of 404'));
    expect(opened.flatMap(({ errors }) => errors).filter((text) => !isExpected(text))).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Resolves to the new room's code. */
export async function createRoom(page, game, name, kind = 'private') {
  await page.goto(`#/${game}/online`);
  await page.getByLabel('Your name').fill(name);
  await button(page, `Create a ${kind} room`).click();
  return page.locator('[data-room-code]').textContent();
}

export async function takeSeat(page, name) {
  await page.getByLabel('Your name').and(page.locator('form input')).fill(name);
  await button(page, 'Take a seat').click();
  await expect(page.getByText('(you)')).toBeVisible();
}

/** Call before the page loads. `cut` drops its sockets and refuses new ones, until `mend`. */
export async function faultyLine(page) {
  const sockets = [];
  const sent = [];
  let isCut = false;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    if (isCut) return socket.close();
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      sent.push(message);
      server.send(message);
    });
    sockets.push(socket, server);
  });
  return {
    /** The messages that have reached the server. */
    sent,
    async cut() {
      isCut = true;
      await Promise.all(sockets.splice(0).map((socket) => socket.close()));
    },
    mend: () => (isCut = false),
  };
}

export const roomStatus = (page) => page.locator('[data-room-status]');
