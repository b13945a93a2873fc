import { readFileSync } from 'node:fs';
import { addDays, dayOf } from '../../src/engine/career/days';
import { playOn } from './harvest-hallow-support';
import { button, createRoom, PHONE, takeSeat, test as online } from './online-support';
import { pourAt, skipPour } from './pour-decisions-support';
import { boardOn } from './royal-showdown-board';
import { tableOn } from './stacks-table';
import { gesturesOn } from './stacksmith-support';
import { startStaticHost } from './static-host';
import { doubleTap, expect, expectAccessible, holdRequests, test } from './support';

const link = (scope, name) => scope.getByRole('link', { name });
const challenge = (page, title) =>
  link(page.getByRole('list', { name: 'Challenges' }), new RegExp(`^${title}\\b`));
const back = (page) => link(page, 'All five');
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function giveUpPuzzles(page) {
  for (let puzzle = 1; puzzle <= 5; puzzle++) {
    await button(page, 'Give up this one').click();
    if (puzzle < 5) await button(page, 'Next puzzle').click();
  }
}

const PLAYS = {
  async Stacks(page) {
    const table = tableOn(page, true);
    await table.settled();
    await expect(page.getByText(/^Drag stacks onto the board/)).toBeVisible();
    const slot = button(page, /^Tray \d: (?!empty)/).first();
    const cell = button(page, /^[A-G]\d: empty$/).first();
    const left = table.figure('Stacks left');
    while (!(await page.getByRole('dialog').isVisible())) {
      if ((await cell.count()) === 0 || /\b0$/.test(await left.textContent())) break;
      await table.press(slot);
      await table.press(cell);
      await table.settled();
    }
  },
  async Stacksmith(page) {
    await button(page, 'Begin').tap();
    await expect(page.locator('[data-running=true]')).toBeAttached();
    await (
      await gesturesOn(page)
    )('hardDrop');
    await expect(async () => {
      await page.keyboard.press('Space');
      await expect(back(page)).toBeVisible({ timeout: 50 });
    }).toPass({ intervals: [50] });
  },
  'Royal Showdown': giveUpPuzzles,
  'Harvest-Hallow': (page) => playOn(page, (target) => target.tap()),
  async 'Pour Decisions'(page) {
    for (const column of [24, 24, 40, 40, 32]) {
      await pourAt(page, true, column);
      await skipPour(page);
    }
  },
};

test.describe('on a static host', () => {
  // The page asks the server for the date, and the browser logs that there is none.
  test.use({ storesSite: true, allowErrors: true, ...CLIPBOARD });

  test('a newcomer gets from the launcher through all five to a card, offline @phone', async ({ page }) => {
    const crashes = [];
    page.on('pageerror', (error) => crashes.push(error.message));
    // The challenges differ by day, and a test must not.
    await page.addInitScript(
      (offset) => {
        const now = Date.now.bind(Date);
        Date.now = () => now() + offset;
      },
      Date.parse('2026-12-31T12:00Z') - Date.now(),
    );
    const host = await startStaticHost();
    await page.goto(host.url);
    await expect(page.getByText('Works offline')).toBeVisible();
    host.stop();
    await page.reload();

    await link(page, /^Today’s Five/).tap();
    await challenge(page, 'Stacks').tap();
    const titles = Object.keys(PLAYS);
    for (const [index, play] of Object.values(PLAYS).entries()) {
      await play(page);
      await expect(page.getByRole('dialog').getByRole('status').first()).toContainText(
        /(Bronze|Silver|Gold)!|No medal/,
      );
      await doubleTap(page, button(page, titles[index + 1] ? `Next: ${titles[index + 1]}` : 'See your card'));
    }
    await button(page.getByRole('dialog', { name: 'Your card' }), 'Close').tap();
    await expect(page.getByText('1-day streak')).toBeVisible();
    await expectAccessible(page);

    await button(page, 'Share your card').tap();
    await button(page, 'Copy text').tap();
    const lines = (await clipboardOf(page)).split('\n');
    expect(lines.slice(1, 6)).toEqual(
      titles.map((title) => expect.stringMatching(`^(⚪|🥉|🥈|🥇) ${title} \\d`)),
    );
    expect(lines[6]).toBe(`${host.url}#/today`);
    const [picture] = await Promise.all([page.waitForEvent('download'), button(page, 'Save picture').tap()]);
    expect(
      readFileSync(await picture.path())
        .subarray(1, 4)
        .toString(),
    ).toBe('PNG');
    expect(crashes).toEqual([]);
  });
});

test('a past day is practice, and a day that has not come is refused @desktop', async ({ page }) => {
  await page.goto(`#/today/${addDays(dayOf(), -1)}`);
  await challenge(page, 'Royal Showdown').click();
  await expect(page.getByText('Practice', { exact: false }).first()).toBeVisible();
  await giveUpPuzzles(page);
  await back(page).click();
  await expect(page.getByText('No streak yet')).toBeVisible();
  await page.goto(`#/today/${addDays(dayOf(), 2)}`);
  await expect(page.getByRole('heading', { name: 'There is no such day yet' })).toBeVisible();
  await page.goto(`#/royal-showdown/new?short=true&seed=five-${addDays(dayOf(), 2)}`);
  await expect(page.getByText('That day’s challenges open at midnight UTC.')).toBeVisible();
});

test('a challenge’s pars do not wait for those of the games that are no longer shown @desktop', async ({
  page,
}) => {
  const workers = [];
  page.on('worker', (worker) => worker.url().includes('par-worker') && workers.push(worker));
  const letLoad = await holdRequests(page, /par-worker/);
  await page.goto('#/today');
  await challenge(page, 'Pour Decisions').click();
  await expect(page.locator('[data-game-frame]')).toBeVisible();
  letLoad();
  await expect(page.getByRole('img', { name: 'gold' }).locator('..')).toContainText(/\d/, {
    timeout: 90_000,
  });
  // The first game's had been asked for already.
  expect(workers).toHaveLength(2);
});

test('today’s first try is counted by any link, and is not deleted before it is finished @desktop', async ({
  page,
}) => {
  await page.goto(`#/royal-showdown/new?short=true&tutorial=false&seed=five-${dayOf()}`);
  await button(page, 'Give up this one').click();
  await button(page, 'Royal Showdown menu').click();
  await button(page, 'Saved games').click();
  await button(page, /^Delete/).click();
  await expect(page.getByText(/first try at today’s challenge/).first()).toBeVisible();
  await page.goto('#/today');
  await expect(challenge(page, 'Royal Showdown')).toContainText('Continue');
});

online(
  'a challenge shows its score to beat and who won, and a league shows both players @desktop',
  async ({ arcade, newDevice }) => {
    const [ada, bo] = [await newDevice(arcade.url(0), CLIPBOARD), await newDevice(arcade.url(0), PHONE)];
    await ada.goto('#/today');
    await button(ada, 'New league').click();
    await ada.getByLabel('The league’s name').fill('<i>Us</i>');
    await ada.getByRole('textbox', { name: 'Your name' }).fill('<b>Ada');
    await button(ada, 'Make the league').click();
    await button(ada, 'Invite by link').click();
    const invitation = /http\S+/.exec(await clipboardOf(ada))[0];
    await link(ada, 'Play today’s five').click();
    await challenge(ada, 'Royal Showdown').click();
    await giveUpPuzzles(ada);
    await button(ada, 'Share').click();
    const sent = /http\S+/.exec(await clipboardOf(ada))[0];
    expect(sent).toMatch(/seed=five-[\d-]+&edition=\d&short=true&beat=0&by=%3Cb%3EAda$/);
    await back(ada).click();

    await bo.goto(invitation);
    await bo.getByLabel('Your name').fill('Bo');
    await button(bo, 'Join').tap();
    await expect(bo.getByRole('heading', { name: '<i>Us</i>', level: 1 })).toBeVisible();
    const league = bo.url();
    await button(bo, /<b>Ada.*Royal Showdown 0/).tap();
    await expect(bo.getByText('Play it first to watch')).toBeVisible();
    await expectAccessible(bo);

    await bo.goto(sent.replace('beat=0', 'beat=300'));
    await expect(bo.getByText('Beat <b>Ada’s 300')).toBeVisible();
    await giveUpPuzzles(bo);
    await expect(bo.getByText('<b>Ada wins: 300 to 0')).toBeVisible();
    await bo.goto(sent);
    await expect(bo.getByText('Level with <b>Ada: 0 to 0')).toBeVisible();
    await bo.goto(league);
    await expect(button(bo, /Bo \(you\).*Royal Showdown 0/)).toBeVisible();
    await button(bo, /<b>Ada/).tap();
    await link(bo, 'Watch Royal Showdown').tap();
    await button(bo, 'Leave the replay').tap();
    await expect(bo).toHaveURL(league);
    await bo.close();

    await link(ada, /<i>Us<\/i>/).click();
    await button(ada, /Bo/).click();
    await button(ada, 'Remove from the league').click();
    await button(ada, /^Remove$/).click();
    await expect(ada.getByText('1 of 60')).toBeVisible();
    await expectAccessible(ada);

    await ada.getByRole('switch', { name: /^Put me on/ }).click();
    await expect(ada.getByText('Your scores are not sent.')).toBeVisible();
    await ada.context().setOffline(true);
    await expect(ada.getByText('this table may be out of date')).toBeVisible();
  },
);

online(
  'a relaxed game waits on the launcher, with a badge and a notification, and its players meet again @desktop',
  async ({ arcade, newDevice }) => {
    const [ada, bo] = [await newDevice(arcade.url(0)), await newDevice(arcade.url(0))];
    await bo.addInitScript(() => {
      window.told = [];
      navigator.setAppBadge = async (count) => void (window.badge = count);
      const ready = Promise.resolve({
        showNotification: async (title, { body }) => window.told.push(`${title}: ${body}`),
      });
      // Without locks the arcade stores no copy of itself, and so asks nothing else of this stand-in.
      delete Navigator.prototype.locks;
      Object.defineProperty(navigator, 'serviceWorker', { value: { ready } });
      window.Notification = { permission: 'granted', requestPermission: async () => 'granted' };
    });
    const code = await createRoom(ada, 'royal-showdown', 'Ada');
    await ada.getByRole('switch', { name: /^Relaxed/ }).click();
    await button(ada, 'White').click();
    await bo.goto(`#/room/${code}`);
    await takeSeat(bo, 'Bo');
    await bo.getByRole('switch', { name: /^Notify me/ }).click();
    await button(ada, 'Start the game').click();
    await expect(boardOn(bo).element).toBeVisible();
    await bo.goto('#/');

    await boardOn(ada).play('e2e4');
    await expect(ada.locator('[data-room-status]')).toContainText('Bo has until');
    await bo.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect
      .poll(() => bo.evaluate(() => [window.badge, window.told]))
      .toEqual([1, ['Your turn: Royal Showdown with \u2068Ada\u2069']]);
    await bo.evaluate(() => delete document.hidden);
    await link(bo, /^Your turn/).click();
    await boardOn(bo).play('e7e5');
    await boardOn(ada).expectPieces('bp e5');
    await boardOn(ada).choose('Resign');
    await boardOn(ada).choose('Resign');
    await expect(bo.getByRole('dialog')).toBeVisible();

    await ada.goto('#/royal-showdown/online');
    await expect(ada.getByRole('region', { name: 'Played before' })).toContainText(
      'BoWon 0, lost 1, drawn 0',
    );
    await button(ada, 'Invite Bo').click();
    await expect(ada.locator('[data-room-code]')).toBeVisible();
    await bo.goto('#/');
    await link(bo, /^You are invited/).click();
    await takeSeat(bo, 'Bo');
  },
);

test('an achievement earns a look, which dresses the board and outlasts a reload @desktop', async ({
  page,
}) => {
  await page.goto('#/profile/royal-showdown');
  await button(page, /^Rosewood/).dispatchEvent('click');
  await expect(page.getByText('Earn 1 more achievement in this game first.').first()).toBeVisible();
  const awards = [{ game: 'royal-showdown', achievement: 'miniature', at: 1 }];
  await page.evaluate((text) => localStorage.setItem('pentacade:profile', text), JSON.stringify({ awards }));
  await page.reload();
  await button(page, /^Rosewood/).click();
  await page.reload();
  await boardOn(page).start();
  expect(await boardOn(page).element.innerHTML()).toContain('#9a4f50');
});

test.describe('with touch', () => {
  test('a move is felt, until the switch is turned off @phone', async ({ page }) => {
    await page.addInitScript(() => {
      window.felt = 0;
      navigator.vibrate = () => window.felt++;
    });
    const board = boardOn(page, true);
    await board.start();
    await board.play('e2e4');
    await expect.poll(() => page.evaluate(() => window.felt)).toBe(1);
    await board.choose('Settings');
    await board.choose('Arcade');
    await page.getByRole('switch', { name: 'Vibration' }).tap();
    await page.reload();
    await board.play('e7e5');
    await board.expectPieces('bp e5');
    expect(await page.evaluate(() => window.felt)).toBe(0);
  });
});
