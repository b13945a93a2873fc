// A second tap must not land on whatever the first one brought under the finger.
import { playUntil } from '../support/pour-decisions';
import { recordFor } from '../support/records';
import { button } from './harvest-hallow-support';
import { recordWhere } from './stacksmith-support';
import { doubleTap, expect, expectReady, expectStored, openRecord, storedHeads, test } from './support';

async function expectOneMove(page, record, control) {
  await openRecord(page, record);
  await doubleTap(page, control);
  await expectReady(page);
  // Leaving the page writes the save, with a second move if there was one.
  await page.goto('#/');
  await expect(page.getByRole('heading', { level: 1, name: 'Pentacade' })).toBeVisible();
  await expectStored(page, record.moves.length + 1);
  await page.goBack();
}

/** As on a slow phone, where the second tap comes before the first has stored its game. */
async function pressTwiceAtOnce(control) {
  await control.evaluate((element) => {
    element.click();
    element.click();
  });
}

test('Collect buys nothing, and Next pours nothing @phone', async ({ page }) => {
  const payday = playUntil(({ phase }) => phase.kind === 'payday');
  await expectOneMove(page, recordFor(payday), button(page, /^Collect/));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await doubleTap(page, button(page, /^Next/));
  await expectReady(page);
  await expect(page.getByRole('group', { name: 'Beaker' })).toBeVisible();
  await expectStored(page, payday.log.length + 2);
});

test('Pass gives up one of Stacksmith’s rewards, not both @phone', async ({ page }) => {
  const reward = recordWhere({ difficulty: 'apprentice' }, ({ phase }) => phase.picks?.join() === 'bag,bag');
  await expectOneMove(page, reward, button(page, /^Pass/));
});

test('passing the device on shows nobody’s goals unasked, and keeps none unseen @phone', async ({ page }) => {
  await page.goto('#/harvest-hallow/new?players=2&seed=taps');
  const goals = page.getByRole('group', { name: 'Goals' });
  await doubleTap(page, page.getByRole('dialog').getByRole('button', { name: /show/i }));
  await expectReady(page);
  await expect(goals).toBeVisible();
  await doubleTap(page, goals.getByRole('button').last());
  await expectReady(page);
  await expectStored(page, 1);
  await expect(goals).toHaveCount(0);
});

test('Play today’s game makes one attempt @phone', async ({ page }) => {
  await page.goto('#/stacks/daily');
  await pressTwiceAtOnce(button(page, 'Play today’s game'));
  await expect(page.locator('[data-game-frame]')).toBeVisible();
  await expect(page.getByText('Practice')).toHaveCount(0);
  expect(await storedHeads(page)).toHaveLength(1);
});

test('Two players makes one game of chess @phone', async ({ page }) => {
  await page.goto('#/royal-showdown');
  await pressTwiceAtOnce(button(page, /^Two players/));
  await expect(page.getByRole('group', { name: 'Chess board' })).toBeVisible();
  expect(await storedHeads(page)).toHaveLength(1);
});

test.describe('on a page that is slow to change', () => {
  const shield = (page) => page.locator('[data-tap-shield]');
  const pressed = (page) => page.evaluate(() => window.pressed);

  /**
   * Lays a button over the launcher. `turnPage` puts another in its place, as its first click does unless
   * `isLate`. Returns a function that taps, and says that it did so `ms` after the start.
   */
  async function openPages(page, isLate = false) {
    await page.goto('#/');
    await expect(page.getByRole('heading', { level: 1, name: 'Pentacade' })).toBeVisible();
    await page.evaluate((waits) => {
      const [first, second] = ['first', 'second'].map((name) => {
        const control = Object.assign(document.createElement('button'), { textContent: name });
        control.style.cssText = 'position: fixed; inset: 0; width: 100%; z-index: 90';
        control.addEventListener('click', ({ clientY }) => window.pressed.push(`${name} at ${clientY}`));
        return control;
      });
      window.pressed = [];
      window.turnPage = () => first.replaceWith(second);
      if (!waits) first.addEventListener('click', window.turnPage);
      document.body.append(first);
    }, isLate);
    const session = await page.context().newCDPSession(page);
    const start = Date.now();
    const touch = (type, touchPoints, ms) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (start + ms) / 1000 });
    return (ms, y = 200) =>
      Promise.all([touch('touchStart', [{ x: 100, y }], ms), touch('touchEnd', [], ms + 30)]);
  }

  /** A deliberate tap still counts, and shows that the earlier ones have been dealt with. */
  async function expectSecondTapDropped(page, tap) {
    await expect(shield(page)).toHaveCount(0);
    await tap(3000, 210);
    await expect.poll(() => pressed(page)).toContain('second at 210');
    expect(await pressed(page)).toEqual(['first at 200', 'second at 210']);
  }

  test('a second tap that is heard late is dropped @phone', async ({ page }) => {
    const tap = await openPages(page);
    await tap(0);
    await expect.poll(() => pressed(page)).toEqual(['first at 200']);
    await expect(shield(page)).toHaveCount(0);
    await tap(150);
    await expectSecondTapDropped(page, tap);
  });

  test('a second tap is dropped if the page changes just before its click @phone', async ({ page }) => {
    const tap = await openPages(page, true);
    await tap(0);
    await expect.poll(() => pressed(page)).toEqual(['first at 200']);
    await page.evaluate(() => addEventListener('touchend', window.turnPage, { once: true }));
    await tap(150);
    await expectSecondTapDropped(page, tap);
  });
});
