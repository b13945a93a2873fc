import { button, gameAt, myTurnIn } from './harvest-hallow-support';
import { boardOn } from './royal-showdown-board';
import { expect, openRecord, test } from './support';

test('Cmd+Shift+Z redoes, and the browser keeps its own chords @desktop', async ({ page }) => {
  const board = boardOn(page, false);
  await board.start();
  await board.play('e2e4');
  await board.expectPieces('wp e4');
  await page.keyboard.press('Meta+z');
  await board.expectPieces('wp e2');
  await page.keyboard.press('Meta+Shift+z');
  await board.expectPieces('wp e4');

  // This game binds R and the zoom keys.
  await openRecord(page, gameAt(2, 'keys', myTurnIn(1)));
  await expect(button(page, 'Reset the view')).toBeVisible();
  await page.evaluate(() => {
    window.taken = [];
    addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.code));
  });
  for (const keys of ['Control+KeyR', 'Control+Equal', 'Control+Minus']) await page.keyboard.press(keys);
  expect(await page.evaluate(() => window.taken)).toEqual([]);
});

test('Escape is not bound, and closes nothing while an input method has it @desktop', async ({ page }) => {
  await page.goto('#/stacks');
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await button(page, 'Change U for Undo').click();
  await expect(page.getByText('Press a key or button')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Press a key or button')).toHaveCount(0);
  await expect(button(page, 'Change U for Undo')).toBeVisible();

  const session = await page.context().newCDPSession(page);
  const composing = { key: 'Escape', code: 'Escape', windowsVirtualKeyCode: 229 };
  for (const type of ['rawKeyDown', 'keyUp'])
    await session.send('Input.dispatchKeyEvent', { type, ...composing });
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a Ctrl that is bound does not swallow the letters pressed with it @desktop', async ({ page }) => {
  await page.goto('#/stacksmith');
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await button(page, 'Add a control for Turn left').first().click();
  await expect(page.getByText('Press a key or button')).toBeVisible();
  await page.keyboard.press('ControlLeft');
  await page.goto('#/stacksmith/new?seed=keys');
  await page.reload();
  await button(page, 'Begin').click();
  await expect(page.locator('[data-running=true]')).toBeAttached();
  await page.evaluate(() => {
    addEventListener('keydown', (event) => (window.isTaken = event.defaultPrevented));
  });
  await page.keyboard.press('ControlLeft+KeyX');
  expect(await page.evaluate(() => window.isTaken)).toBe(true);
});
