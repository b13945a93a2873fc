import {
  placePiece,
  refreshPanels,
  resumeWithClockStopped,
  SOLO_KEYS,
  timelineWhere,
} from './stacksmith-support';
import { expect, styled, test } from './support';

const ON_ITS_SIDE = { width: 640, height: 360 };
const TICKS_IN_115_SECONDS = 115 * 60;

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function placeUntil(page, twin, isThere) {
  while (!isThere(twin.state.table))
    await placePiece(twin, (action) => page.keyboard.press(SOLO_KEYS[action]));
  await refreshPanels(page);
}

const isOver = ({ phase }) => phase.kind === 'over';

function nearVictory(health) {
  return timelineWhere(
    { difficulty: 'apprentice' },
    ({ phase }) => phase.kind === 'fight' && phase.stage === 2 && phase.health < health,
    'greedy',
    's0',
  );
}

for (const [name, setup] of Object.entries({ Blitz: { mode: 'blitz' }, 'Short game': { short: true } })) {
  test(`${name} counts its last seconds on the board, and its result stays in view @desktop`, async ({
    page,
  }) => {
    const twin = timelineWhere(setup, ({ phase }) => phase.tick >= TICKS_IN_115_SECONDS);
    await resumeWithClockStopped(page, twin);
    const count = page.locator(styled('lastSeconds'));
    await expect(count).toHaveText(/^[45]$/);
    await page.clock.runFor(2200);
    await expect(count).toHaveText(/^[23]$/);
    await page.clock.runFor(3300);
    await expect(page.locator('[data-ending]')).toHaveText('Time');
    await expect(page.locator('[data-mood=fallen]')).toHaveCount(0);

    await page.clock.resume();
    await expect(page.getByRole('dialog')).toContainText('You finished with');
    await button(page, 'Close').click();
    await expect(page.getByRole('region', { name })).toContainText('Best blow');
  });
}

test('a Sprint keeps Restart small, and ends with no lines left @phone', async ({ page }) => {
  const twin = timelineWhere({ mode: 'sprint' }, ({ stats }) => stats.lines >= 38);
  await resumeWithClockStopped(page, twin);
  expect.soft((await button(page, /^Restart/).boundingBox()).width).toBeLessThan(120);
  await placeUntil(page, twin, isOver);
  await expect(page.locator('[data-ending]')).toHaveText('Done');
  await expect(page.getByRole('region', { name: 'Sprint' })).toContainText('Lines left0');
});

test('a victory has a clear banner, then shows the fallen boss and the earnings @phone', async ({ page }) => {
  const twin = nearVictory(90);
  await resumeWithClockStopped(page, twin);
  await placeUntil(page, twin, isOver);
  const banner = await page.getByText('Victory').boundingBox();
  const callout = await page.locator(styled('callout')).boundingBox();
  expect.soft(callout.y + callout.height).toBeLessThanOrEqual(banner.y);

  await page.clock.resume();
  const result = page.getByRole('dialog');
  await expect.soft(result.locator('[data-figure]')).toHaveCSS('opacity', '1');
  await expect(result).toContainText(`$${twin.state.table.stats.earned}`);
});

test('a long tally fits a phone on its side @phone', async ({ page }) => {
  await page.setViewportSize(ON_ITS_SIDE);
  const twin = nearVictory(2000);
  const { lines } = twin.state.table.stats;
  await resumeWithClockStopped(page, twin);
  await placeUntil(page, twin, ({ stats }) => stats.lines > lines);
  const tally = page.locator(`${styled('callout')} p`);
  await expect(tally.nth(5)).toBeAttached();
  await expect(tally.last()).toBeInViewport({ ratio: 1 });
});
