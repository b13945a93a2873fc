import { PAD } from '../../src/engine/input/controls';
import { justBefore, tableOn } from './stacks-table';
import {
  centreOf,
  countDrawCalls,
  expect,
  expectAccessible,
  expectStored,
  fingerOn,
  passFrames,
  plugInGamepad,
  test,
} from './support';

const FINGER_LIFT = 56;

test('a stranger goes from the launcher through the tutorial to a first game @phone', async ({
  page,
  hasTouch,
}) => {
  const table = tableOn(page, hasTouch);
  await page.goto('');
  await page.getByRole('link', { name: 'Play Stacks', exact: true }).click();
  await page.getByRole('button', { name: 'Play the Journey' }).click();
  await table.settled();
  for (const [slot, cell] of ['B3', 'A2', 'C3'].entries()) await table.place({ slot, cell });
  await expect(page.getByRole('log')).toContainText('10 yellow burst');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(table.figure('Level')).toHaveText('Level 1');
  await expectAccessible(page);

  await page.goBack();
  await page.getByRole('button', { name: /^Classic/ }).click();
  await expect(table.figure('Level')).toHaveText('Level 1');
});

test('a skipped lesson is not offered to continue @phone', async ({ page, hasTouch }) => {
  const table = tableOn(page, hasTouch);
  await table.start('mode=tutorial');
  await table.place({ slot: 0, cell: 'B3' });
  await page.goto('#/');
  await page.getByRole('link', { name: /^Continue/ }).tap();
  await page.getByRole('button', { name: 'Skip the tutorial' }).tap();
  await expect(table.figure('Level')).toHaveText('Level 1');
  await page.goto('#/stacks');
  await page.getByRole('button', { name: 'Saved games' }).tap();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(2);
  await expect(page.locator('a', { hasText: /^Continue/ })).toHaveCount(0);
});

test('a burst scores, survives a reload, and can be undone once', async ({ page, hasTouch }) => {
  const table = tableOn(page, hasTouch);
  const { record, move, after } = justBefore({ startLevel: 10 }, ({ tally }) => tally.bursts > 0);
  await table.open(record);
  const before = await table.read();
  await table.place(move);
  await expect(table.figure('Score')).toHaveText(`Score ${after.scores[0]}`);

  const played = await table.read();
  await expectStored(page, record.moves.length + 1);
  await page.reload();
  await table.settled();
  expect(await table.read()).toEqual(played);

  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(table.read).toEqual(before);
  await expect(table.figure('Score')).toHaveText('Score 0');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('a full board ends the game, which can be undone or played again @desktop', async ({
  page,
  hasTouch,
}) => {
  const table = tableOn(page, hasTouch);
  const { record, move, after } = justBefore({ startLevel: 25 }, ({ ending }) => ending, 'random');
  const end = page.getByRole('dialog', { name: 'Game over' });
  await table.open(record);
  await table.place(move);
  await expect(end).toContainText('The board is full');
  await expect(end).toContainText(record.seed);
  await expect(end).toContainText(String(after.tally.bestChain));
  await expectAccessible(page);

  await end.getByRole('button', { name: 'Undo' }).click();
  await expect(table.filledCells).toHaveCount(18);
  await table.place(move);
  await end.getByRole('button', { name: 'Play again' }).click();
  await expect(table.cell('C3')).toHaveAccessibleName('C3: empty');
  await expect(table.filledCells).toHaveCount(0);
});

test.describe('in full motion', () => {
  test.use({ settings: { motion: 'full' } });

  test('reaching the target brings the next level and a clear board @desktop', async ({ page, hasTouch }) => {
    const table = tableOn(page, hasTouch);
    const { record, move, after } = justBefore({}, ({ level }) => level === 5);
    await table.open(record);
    await table.place(move);
    await expect(table.figure('Level')).toHaveText('Level 5');
    await expect(page.getByRole('progressbar')).toHaveText('0 / 300');
    await expect(table.filledCells).toHaveCount(0);

    await page.getByRole('button', { name: 'Stacks menu' }).click();
    await page.getByRole('button', { name: 'Level or seed' }).click();
    await expect(page.getByRole('listitem')).toContainText(after.scores[0].toLocaleString('en'));
    await page.getByRole('button', { name: '5', exact: true }).click();
    await page.getByRole('button', { name: 'Start' }).click();
    await expect(table.figure('Level')).toHaveText('Level 5');
  });

  test('an occupied cell shakes its stack, says why, and keeps the selection @phone', async ({
    page,
    hasTouch,
  }) => {
    // Each frame's tile positions pass through here on their way to the GPU.
    await page.addInitScript(() => {
      window.firstColumns = new Set();
      const upload = Reflect.get(WebGL2RenderingContext.prototype, 'bufferSubData');
      WebGL2RenderingContext.prototype.bufferSubData = function spied(...args) {
        const isTiles = args[2].length === 2400 * 16;
        if (isTiles) window.firstColumns.add(args[2][12]);
        return upload.apply(this, args);
      };
    });
    const table = tableOn(page, hasTouch);
    await table.start('seed=shake');
    await table.place({ slot: 0, cell: 'C3' });
    await table.press(table.slot(1));
    const hasShaken = async () => {
      await page.evaluate(() => window.firstColumns.clear());
      await table.press(table.cell('C3'));
      await passFrames(page, 12);
      const across = await page.evaluate(() => [...window.firstColumns]);
      return across.some((x) => x !== 0) && across.every((x) => Math.abs(x) < 0.2);
    };
    await expect.poll(hasShaken).toBe(true);
    await expect(page.getByRole('status')).toContainText('That cell is taken');
    await expect(table.slot(1)).toHaveAttribute('aria-pressed', 'true');
    await table.press(table.slot(1));
    await expect(table.slot(1)).toHaveAttribute('aria-pressed', 'false');
  });
});

test('hovering previews a burst, and a mouse can drag @desktop', async ({ page }) => {
  const table = tableOn(page, false);
  const { record, move } = justBefore({ startLevel: 10 }, ({ tally }) => tally.bursts > 0);
  await table.open(record);
  const [from, to] = [await centreOf(table.slot(move.slot)), await centreOf(table.cell(move.cell))];
  await table.press(table.slot(move.slot));
  await page.mouse.move(to.x, to.y);
  await expect(page.getByText('Burst', { exact: true })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Burst', { exact: true })).toBeHidden();

  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByRole('log')).toContainText('burst');
});

test('a pressed cell previews, sliding off cancels, and a drag rides above the finger @phone', async ({
  page,
}) => {
  const table = tableOn(page, true);
  const { record, move, after } = justBefore({ startLevel: 10 }, ({ tally }) => tally.bursts > 0);
  await table.open(record);
  const before = await table.read();
  const finger = await fingerOn(page);
  const [from, to] = [await centreOf(table.slot(move.slot)), await centreOf(table.cell(move.cell))];
  const preview = page.getByText('Burst', { exact: true });

  await table.press(table.slot(move.slot));
  await finger.down(to);
  await expect(preview).toBeVisible();
  await finger.move({ x: 4, y: 70 });
  await expect(preview).toBeHidden();
  await finger.up();
  expect(await table.read()).toEqual(before);

  await finger.down(from);
  await finger.move({ x: from.x, y: from.y - 40 });
  await finger.move({ x: to.x, y: to.y + FINGER_LIFT });
  await expect(preview).toBeVisible();
  await finger.up();
  await expect(table.figure('Score')).toHaveText(`Score ${after.scores[0]}`);
});

test.describe('with the interface doubled', () => {
  test.use({ settings: { uiScale: 2 } });

  test('the keyboard alone plays the tutorial, and a key can be rebound @desktop', async ({ page }) => {
    const table = tableOn(page, false);
    const type = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await table.start('mode=tutorial');
    // The controls are laid over the canvas a moment after it shows.
    await expect(table.cell('B2')).toBeVisible();
    await type('1');
    await expect(table.slot(0)).toHaveAttribute('aria-pressed', 'true');
    await type('ArrowUp', 'ArrowLeft');
    await expect(table.cell('B2')).toBeFocused();
    await type('ArrowDown', 'Enter');
    await expect(table.cell('B3')).toHaveAccessibleName('B3: 7 red');
    await expect(table.slot(1)).toBeFocused();
    await type('Enter', 'ArrowLeft', 'Enter');
    await expect(page.getByRole('log')).toContainText('10 red burst');

    await type('Escape');
    await page.getByRole('dialog').getByRole('button', { name: 'Settings' }).press('Enter');
    await page.getByRole('button', { name: 'Controls' }).press('Enter');
    await page.getByRole('button', { name: 'Change U for Undo' }).press('Enter');
    await expect(page.getByText('Press a key or button')).toBeVisible();
    await type('Backspace', 'Escape');
    await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
    await type('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await type('Backspace');
    await expect(table.cell('B3')).toHaveAccessibleName('B3: 7 red');
  });
});

test.describe('with the tutorial seen', () => {
  test.use({ settings: { tutorialsSeen: ['stacks'] } });

  test('a gamepad works the launcher, the board and the menus @desktop', async ({ page }) => {
    const table = tableOn(page, false);
    const press = await plugInGamepad(page);
    await page.goto('');
    for (const first of [
      page.getByRole('link', { name: 'Play Stacks', exact: true }),
      page.getByRole('button', { name: 'Play the Journey' }),
      table.slot(0),
    ]) {
      await expect(first).toBeAttached();
      await press(PAD.down);
      await expect(first).toBeFocused();
      await press(PAD.a);
    }
    // No stack of the first level touches this cell, so nothing merges away from it.
    for (const key of [PAD.down, PAD.down, PAD.a]) await press(key);
    await expect(table.cell('C5')).toHaveAccessibleName(/^C5: \d/);

    await press(PAD.start);
    await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
    await press(PAD.b);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await press(PAD.y);
    await expect(table.cell('C5')).toHaveAccessibleName('C5: empty');
  });
});

test('a full 37-cell board takes at most 20 draw calls, and none when still @desktop', async ({ page }) => {
  const drawCalls = await countDrawCalls(page);
  const table = tableOn(page, false, 37);
  const setup = { cells: 37, threshold: 15, startLevel: 100 };
  const { record, move } = justBefore(setup, ({ ending }) => ending, 'random');
  await table.open(record);
  await table.place(move);
  await expect(page.getByRole('dialog', { name: 'Game over' })).toBeVisible();
  await passFrames(page, 10);
  const frames = await drawCalls();
  expect(frames.at(-1)).toBeGreaterThan(0);
  expect(Math.max(...frames)).toBeLessThanOrEqual(20);
  await passFrames(page, 60);
  expect(await drawCalls()).toHaveLength(frames.length);
});

test('a lost WebGL context is rebuilt, and play goes on @desktop', async ({ page }) => {
  const drawCalls = await countDrawCalls(page);
  const table = tableOn(page, false);
  await table.start('seed=lost');
  await expect.poll(drawCalls).not.toEqual([]);
  const canvas = await page.locator('canvas').elementHandle();
  await canvas.evaluate((lost) => lost.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await canvas.waitForElementState('hidden');
  const framesBefore = (await drawCalls()).length;
  await table.place({ slot: 0, cell: 'C3' });
  await expect(table.filledCells).toHaveCount(1);
  await expect.poll(async () => (await drawCalls()).length).toBeGreaterThan(framesBefore);
});
