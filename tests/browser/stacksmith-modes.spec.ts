import { RELICS } from '../../src/games/stacksmith/rules/content/relics';
import { abilityOf, ruleOf } from '../../src/games/stacksmith/rules/fight/pressure';
import {
  placePiece,
  recordWhere,
  refreshPanels,
  resumeWithClockStopped,
  SOLO_KEYS,
  timelineWhere,
} from './stacksmith-support';
import {
  centreOf,
  expect,
  expectAccessible,
  expectReady,
  fingerOn,
  openRecord,
  storedHeads,
  styled,
  test,
} from './support';

const UPRIGHT = { width: 360, height: 640 };
const ON_ITS_SIDE = { width: 640, height: 360 };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const board = (page) => page.getByRole('img', { name: /^The board/ });
const running = (page) => page.locator('[data-running=true]');

/** How many pixels of an element's content do not fit in it. */
const overflowOf = (locator) =>
  locator.evaluate((box) => Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight));

test('a Sprint starts in one tap and restarts in one key, leaving no pile of saves @desktop', async ({
  page,
}) => {
  await page.goto('#/stacksmith');
  await button(page, /^Sprint/).click();
  for (let attempt = 0; attempt < 3; attempt++) {
    await expect(running(page)).toBeAttached();
    await expect(board(page)).toHaveAttribute('data-stack', '');
    await page.keyboard.press('Space');
    await expect(board(page)).not.toHaveAttribute('data-stack', '');
    const url = page.url();
    await page.keyboard.press('r');
    await expect(page).not.toHaveURL(url);
    await expect(board(page)).toHaveAttribute('data-stack', '');
  }
  expect((await storedHeads(page)).length).toBeLessThanOrEqual(2);
});

test('the practice room deals the chosen bag, undoes, and finishes @phone', async ({ page }) => {
  await page.goto('#/stacksmith');
  await button(page, /^Practice/).tap();
  await button(page, 'Empty the bag').tap();
  await button(page, /^Slab/).tap();
  await expectAccessible(page);
  await button(page, 'Start').tap();
  await expect(running(page)).toBeAttached();
  await page.keyboard.press('Space');
  await expect(board(page)).toHaveAttribute('data-stack', '....sss...../....sss.....');
  await button(page, 'Undo').tap();
  await expect(board(page)).toHaveAttribute('data-stack', '');
  await expectAccessible(page);
  await button(page, 'Finish').tap();
  await expect(page.getByRole('dialog')).toContainText('Pieces/s');
  await expectAccessible(page);
});

test('the menu and the short game’s briefing fit a phone on its side @phone', async ({ page }) => {
  await page.setViewportSize(ON_ITS_SIDE);
  await page.goto('#/stacksmith');
  await expect(page.getByRole('link', { name: 'Library' })).toBeInViewport({ ratio: 1 });
  for (const mode of await page.getByRole('group', { name: 'Quick play' }).getByRole('button').all())
    await expect.poll(() => overflowOf(mode)).toBe(0);
  await page.goto('#/stacksmith/new?short=true&seed=browser');
  await expect(page.locator(styled('ready'))).toBeInViewport({ ratio: 1 });
});

test('an ability answers its key, or a long press', async ({ page, hasTouch }) => {
  const isCharged = (table) => table.phase.charged === abilityOf(table, 0).lines;
  const record = recordWhere({ smith: 'stoker', difficulty: 'apprentice' }, isCharged);
  const { table } = record.state;
  await openRecord(page, record);
  await expect(page.getByRole('list', { name: 'Rules of this fight' })).toContainText(
    ruleOf(table, table.phase).text,
  );
  await button(page, 'Resume').click();
  await expect(running(page)).toBeAttached();
  if (hasTouch) {
    const finger = await fingerOn(page);
    await finger.downSince(await centreOf(board(page)), 600);
    await finger.up();
  } else {
    await page.keyboard.press('v');
  }
  await expect(button(page, /^Blowdown, 0 of/)).toBeVisible();
});

test('Sun’s keys move among a relay’s rewards @desktop', async ({ page }) => {
  await openRecord(
    page,
    recordWhere({ players: 2, difficulty: 'apprentice' }, ({ phase }) => phase.kind === 'reward'),
  );
  const cards = page.getByRole('group', { name: 'Rewards' }).getByRole('button');
  await cards.first().focus();
  await page.keyboard.press('d');
  await expect(cards.nth(1)).toBeFocused();
});

test('a bargain can be passed, and the map then shows every biome and boss in full @phone', async ({
  page,
}) => {
  await openRecord(
    page,
    recordWhere({ difficulty: 'apprentice' }, ({ phase }) => phase.kind === 'bargain'),
  );
  await expect(button(page, 'Strike the bargain')).toBeVisible();
  await expectReady(page);
  await expectAccessible(page);
  await button(page, 'Walk on').tap();
  await expect(page.getByRole('list', { name: 'Rules of this fight' })).toBeVisible();
  await expect(button(page, /, open$/).first()).toBeInViewport();
  for (const size of [UPRIGHT, ON_ITS_SIDE]) {
    await page.setViewportSize(size);
    for (const biome of ['Foundry', 'Cistern', 'Deep Mine'])
      await expect(page.getByText(biome, { exact: true })).toBeInViewport();
    for (const boss of ['The Furnace King', 'The Quench Queen', 'The Geode Wyrm']) {
      await button(page, new RegExp(`^${boss}`)).focus();
      await expect(page.getByRole('heading', { name: boss })).toBeVisible();
      await expect.poll(() => overflowOf(page.getByRole('group', { name: 'About this fight' }))).toBe(0);
    }
  }
});

test('a boss’s later phase leaves the stack in view, and all the gear is a tap away @phone', async ({
  page,
}) => {
  const record = recordWhere(
    { difficulty: 'apprentice' },
    ({ phase }) => phase.kind === 'fight' && phase.stage > 0,
  );
  await page.setViewportSize({ width: 360, height: 640 });
  await openRecord(page, record);
  const resume = await button(page, 'Resume').boundingBox();
  const board = await page.getByRole('img', { name: /^The board/ }).boundingBox();
  expect(resume.y + resume.height).toBeLessThan(board.y + board.height / 3);

  await button(page, /^Bag$/).tap();
  await button(page, 'Gear').tap();
  const { name, text } = RELICS[record.state.table.run.relics.at(-1)];
  await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await button(page, name).tap();
  await expect(page.getByRole('dialog').getByText(text)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test('a boss’s new phase stops the fight, to tell of its board and rule @desktop', async ({ page }) => {
  const twin = timelineWhere(
    { difficulty: 'apprentice' },
    ({ phase, run, map }) => run.path.length === map.length && phase.kind === 'fight' && phase.health < 100,
  );
  await resumeWithClockStopped(page, twin);
  while (twin.state.table.phase.stage === 0)
    await placePiece(twin, (action) => page.keyboard.press(SOLO_KEYS[action]));
  await refreshPanels(page);

  await expect(page.getByText('Phase 2 of 3')).toBeVisible();
  const { table } = twin.state;
  await expect(page.getByLabel('Rules of this fight')).toContainText(ruleOf(table, table.phase).text);
  // One drop too many must not dismiss it.
  await page.keyboard.press('Space');
  await expect(button(page, 'Resume')).toBeVisible();
  await expect(running(page)).toHaveCount(0);
});
