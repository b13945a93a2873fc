import { readFileSync } from 'node:fs';
import { dailySeed } from '../../src/engine/career/contest';
import { addDays, dayOf } from '../../src/engine/career/days';
import { stacks } from '../../src/games/stacks/headless';
import { contestRecord } from '../support/contest';
import { recordFor, startTimeline } from '../support/records';
import { button, PHONE, test } from './online-support';
import { boardOn } from './royal-showdown-board';
import { tableOn } from './stacks-table';
import { expect, expectAccessible, expectStored } from './support';

const link = (page, name) => page.getByRole('link', { name });

/** Puts all but the last move of a finished game into the one stored save, to spare a hundred taps. */
async function skipToLastMove(page, record) {
  const timeline = startTimeline(stacks.rules, record.setup, record.seed);
  for (const entry of record.moves.slice(0, -1)) timeline.append(entry);
  const { state, hash, moves } = recordFor(timeline);
  await page.evaluate(
    (played) =>
      new Promise((resolve) => {
        indexedDB.open('pentacade').onsuccess = ({ target: { result: database } }) => {
          const writing = database.transaction(['heads', 'moves'], 'readwrite');
          writing.objectStore('heads').getAll().onsuccess = ({
            target: {
              result: [head],
            },
          }) => {
            writing
              .objectStore('heads')
              .put({ ...head, state: played.state, hash: played.hash, moveCount: played.moves.length });
            played.moves.forEach((entry, index) => writing.objectStore('moves').put(entry, [head.id, index]));
          };
          writing.oncomplete = () => resolve(database.close());
        };
      }),
    { state, hash, moves },
  );
  await page.reload();
}

test('a daily that was finished offline is ranked later, and watched from another browser @desktop', async ({
  arcade,
  newDevice,
}) => {
  // It is yesterday's daily, since the server shows no replay of today's.
  const yesterday = addDays(dayOf(), -1);
  const record = contestRecord(stacks, dailySeed(yesterday));
  const ada = await newDevice(arcade.url(0), PHONE);
  await ada.clock.install({ time: `${yesterday}T12:00:00Z` });
  await ada.route('**/api/**', async (route) => {
    const response = await route.fetch();
    const date = new Date(`${yesterday}T12:00:00Z`).toUTCString();
    await route.fulfill({ response, headers: { ...response.headers(), date } });
  });
  await ada.goto('');
  await link(ada, /^Today’s Five/).tap();
  await link(ada, 'Stacks daily').tap();
  await ada.getByLabel('Your name').fill('<i>Ada</i>');
  await expectAccessible(ada);
  await button(ada, 'Play today’s game').tap();
  const table = tableOn(ada, true);
  await table.settled();
  await skipToLastMove(ada, record);
  await table.settled();

  const offline = (route) => route.abort();
  await ada.route('**/api/**', offline);
  const { move } = record.moves.at(-1);
  await table.press(table.slot(move.slot));
  await table.press(table.cell(move.cell));
  await expect(ada.getByRole('list', { name: 'Achievements earned' })).toBeVisible();
  await ada.setViewportSize({ width: 640, height: 360 });
  const topOf = async (control) => (await control.boundingBox()).y;
  await expect
    .poll(
      async () =>
        (await topOf(link(ada.getByRole('dialog'), 'Menu'))) - (await topOf(button(ada, 'Practise again'))),
    )
    .toBeLessThan(10);
  await ada.setViewportSize(PHONE.viewport);
  await link(ada, 'See your rank and streak').tap();
  await expect(ada.getByText('will be sent when it can')).toBeVisible();
  await ada.unroute('**/api/**', offline);
  await expect(ada.getByText(/You are number 1 of 1/)).toBeVisible();
  await ada.goto('#/today');
  await expect(link(ada, 'Stacks daily, played today, 1-day streak')).toBeVisible();

  const bo = await newDevice(arcade.url(0));
  await bo.goto('#/stacks/daily');
  await button(bo, 'Yesterday').click();
  await button(bo, /<i>Ada<\/i>/).click();
  await button(bo, 'Block this player').click();
  await button(bo, /A blocked player/).click();
  await button(bo, 'Unblock this player').click();
  await button(bo, /<i>Ada<\/i>/).click();
  await button(bo, 'Report cheating').click();
  await button(bo, 'Report').click();
  await expect(bo.getByText('Your report is sent.')).toBeVisible();
  await button(bo, /<i>Ada<\/i>/).click();
  await link(bo, 'Watch the replay').click();
  await expect(bo.getByRole('group', { name: 'Replay' })).toContainText('<i>Ada</i>');
  await button(bo, 'Next move').click();
  await button(bo, /^Speed/).click();
  await bo.getByRole('slider', { name: 'Move' }).press('End');
  await expect(tableOn(bo).figure('Score')).toContainText(record.state.scores[0].toLocaleString('en'));
  await button(bo, 'Play this seed').click();
  await button(bo, 'Pause').click();
  await expect(bo.getByRole('dialog')).toContainText(record.seed);
});

test('sharing today’s daily leads to the page where it is ranked @desktop', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/stacks/daily');
  await button(page, 'Play today’s game').click();
  await button(page, 'Pause').click();
  await button(page, 'Share').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/#\/stacks\/daily$/);
});

async function expectSaves(page, summaries) {
  await page.goto('#/royal-showdown');
  await button(page, 'Saved games').click();
  const rows = page.getByRole('dialog').getByRole('listitem');
  await expect(rows).toHaveCount(summaries.length);
  for (const summary of summaries) await expect(rows.filter({ hasText: summary })).toHaveCount(1);
  await button(page, 'Close').click();
}

async function sync(page) {
  await page.goto('#/profile');
  await button(page, 'Sync now').click();
  await expect(page.getByText('Everything is in the cloud, except')).toBeVisible();
}

test('a daily follows the server’s date over midnight, and a restart says that it is practice @phone', async ({
  arcade,
  newDevice,
}) => {
  const page = await newDevice(arcade.url(0), PHONE);
  const dateOf = (day) => new Date(day).toLocaleDateString('en', { dateStyle: 'medium', timeZone: 'UTC' });
  await page.clock.install({ time: Date.now() + 5 * 86_400_000 });
  await page.goto('#/stacks/daily');
  await expect(page.getByText(dateOf(dayOf()))).toBeVisible();
  await button(page, 'Play today’s game').tap();
  await button(page, 'Pause').tap();
  await expect(page.getByText('Practice: not ranked')).toBeHidden();
  await button(page, 'Restart').tap();
  await button(page, 'Restart as practice').tap();
  await expect(page.getByText('Practice: not ranked')).toBeVisible();

  await page.route('**/api/**', (route) => route.abort());
  await page.goto('#/stacks/daily');
  await page.clock.fastForward(86_400_000);
  await expect(page.getByText(dateOf(addDays(dayOf(), 1)))).toBeVisible();
  await expect(button(page, 'Play today’s game')).toBeVisible();
});

test('a player with progress is offered a secret, whose words bring it to an empty device @phone', async ({
  arcade,
  newDevice,
}) => {
  const old = await newDevice(arcade.url(0), PHONE);
  const awards = ['first', 'second'].map((achievement) => ({ game: 'stacks', achievement, at: 1 }));
  await old.addInitScript(
    (text) => localStorage.setItem('pentacade:profile', text),
    JSON.stringify({ awards }),
  );
  await old.goto('');
  await expect(button(old, 'Keep it safe')).toBeInViewport();
  await button(old, 'Keep it safe').tap();
  const list = old.getByRole('list', { name: 'Secret words' }).getByRole('listitem');
  await expect(list).toHaveCount(18);
  await expectAccessible(old);
  const words = await list.allTextContents();

  const fresh = await newDevice(arcade.url(0), PHONE);
  await fresh.goto('');
  await link(fresh, 'Get my games back').tap();
  await fresh.getByRole('textbox').fill(words.join(' '));
  await button(fresh, 'Find my profile').tap();
  await button(fresh, 'Link this device').tap();
  await expect
    .poll(() => fresh.evaluate(() => localStorage.getItem('pentacade:profile')))
    .toContain('second');
});

test('two linked devices play apart, lose nothing, and a wiped one comes back from its export @desktop', async ({
  arcade,
  newDevice,
}) => {
  const [desk, phone] = [await newDevice(arcade.url(0)), await newDevice(arcade.url(0), PHONE)];
  const [deskBoard, phoneBoard] = [boardOn(desk, false), boardOn(phone, true)];
  await deskBoard.start();
  await deskBoard.play('f2f3 e7e5');
  await expectStored(desk, 2);
  const save = new URL(desk.url()).hash;
  await desk.goto('#/profile');
  await desk.getByRole('switch', { name: /Keep my saves/ }).click();
  await expect(desk.getByText('Everything is in the cloud, except')).toBeVisible();
  await expectAccessible(desk);
  const { key } = await desk.evaluate(() => JSON.parse(localStorage.getItem('pentacade:account')));
  await phone.goto(`#/link/${key}`);
  await button(phone, 'Link this device').tap();
  await expect(phone.getByText('Everything is in the cloud, except')).toBeVisible();

  for (const page of [desk, phone]) {
    await page.goto(save);
    await expect(boardOn(page).element).toBeVisible();
    await page.route('**/api/**', (route) => route.abort());
  }
  await deskBoard.play('g2g4 d8h4');
  await expectStored(desk, 4);
  await phoneBoard.play('e2e4');
  await expectStored(phone, 3);

  const both = ['Black wins by checkmate', 'Move 2, Black to play'];
  for (const page of [desk, phone]) await page.unroute('**/api/**');
  for (const page of [desk, phone, desk]) await sync(page);
  for (const page of [desk, phone]) await expectSaves(page, both);
  await phone.goto('#/profile/royal-showdown');
  await expect(phone.getByRole('region', { name: 'History' })).toContainText(both[0]);
  await expectAccessible(phone);

  await phone.goto('#/profile');
  const [download] = await Promise.all([phone.waitForEvent('download'), button(phone, 'Export all').tap()]);
  const buffer = readFileSync(await download.path());
  await button(phone, 'Delete my data').tap();
  await button(phone.getByRole('dialog'), 'Delete').tap();
  await expect(phone.getByText('Your data is deleted.')).toBeVisible();
  expect(
    (await fetch(`${arcade.url(0)}api/profile`, { headers: { authorization: `Bearer ${key}` } })).status,
  ).toBe(401);
  await expectSaves(phone, []);

  await phone.goto('#/profile');
  await phone
    .locator('input[type=file]')
    .setInputFiles({ name: 'profile.json', mimeType: 'application/json', buffer });
  await expect(phone.getByText('with 2 saves')).toBeVisible();
  await button(phone, 'Royal Showdown').tap();
  await link(phone, 'Watch').tap();
  await button(phone, 'Leave the replay').tap();
  await expect(phone.getByRole('region', { name: 'History' })).toBeVisible();
  await expectSaves(phone, both);
});

test('nothing is recorded or sent until the player opts in @desktop', async ({ page }) => {
  const sent = [];
  page.on('request', (request) => request.url().includes('/api/') && sent.push(request));
  const board = boardOn(page, false);
  async function loseQuickly() {
    await board.start();
    await board.play('f2f3 e7e5 g2g4 d8h4');
    await expect(page.getByRole('dialog')).toContainText('checkmate');
  }

  await loseQuickly();
  await expect(button(page, 'Three questions')).toHaveCount(0);
  await page.goto('#/profile');
  const consent = page.getByRole('switch', { name: /Record telemetry/ });
  await expect(consent).not.toBeChecked();
  expect([sent, await page.evaluate(() => localStorage.getItem('pentacade:telemetry'))]).toEqual([[], null]);

  await consent.click();
  await loseQuickly();
  await button(page, 'Three questions').click();
  await page.getByLabel('What was unclear?').fill('<b>Nothing</b>');
  await button(page, 'Send').click();
  await page.goto('#/profile');
  await button(page, 'Read').click();
  await expect(page.getByRole('dialog')).toContainText(/run_start.*run_end.*<b>Nothing<\/b>/s);
  await expect.poll(() => sent.flatMap((request) => request.postDataJSON().events).length).toBe(3);
});
