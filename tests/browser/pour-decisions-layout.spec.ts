import { once } from 'es-toolkit';
import { playUntil } from '../support/pour-decisions';
import { recordFor } from '../support/records';
import { button } from './pour-decisions-support';
import { expect, expectReady, openRecord, test } from './support';

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };
const DESKTOP = { width: 1280, height: 720 };
const toast = (page) => page.locator('[role=status][aria-live] > p');

const largeShop = once(() =>
  recordFor(
    playUntil(
      ({ phase }) => phase.kind === 'shop' && phase.wares.filter(({ isSold }) => !isSold).length === 7,
      { seed: 'win1' },
    ),
  ),
);

function overlaps(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

for (const viewport of [UPRIGHT, SIDEWAYS]) {
  test.describe(`at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport });

    test('a toast leaves the beaker clear @phone', async ({ page }) => {
      // Its first boss forbids tilting.
      const timeline = playUntil(({ run, phase }) => run.round === 3 && phase.kind === 'round', {
        seed: 'win1',
      });
      await openRecord(page, recordFor(timeline));
      await expect(button(page, 'Tilt left')).toBeVisible();
      await page.keyboard.press('q');
      await expect(toast(page)).toContainText('cannot be tilted');
      const beaker = await page.getByRole('group', { name: 'Beaker' }).boundingBox();
      expect(overlaps(await toast(page).boundingBox(), beaker)).toBe(false);
    });
  });
}

for (const { viewport, tag, count } of [
  { viewport: UPRIGHT, tag: '@phone', count: 7 },
  { viewport: SIDEWAYS, tag: '@phone', count: 4 },
  { viewport: DESKTOP, tag: '@desktop', count: 7 },
]) {
  test.describe(`at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport });

    test(`a shop of seven wares shows ${count} without scrolling ${tag}`, async ({ page }) => {
      await openRecord(page, largeShop());
      await expect(button(page, /^Buy /).nth(count - 1)).toBeInViewport({ ratio: 0.95 });
    });
  });
}

test.describe('sideways', () => {
  test.use({ viewport: SIDEWAYS });

  test('the short game’s end shows its seed, and its toast leaves with the page @phone', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-write']);
    await openRecord(
      page,
      recordFor(playUntil(({ bench }) => bench.pours === 1, { setup: { short: true } })),
    );
    await button(page, 'Pour last one').tap();
    await expect(button(page, 'Save GIF')).toBeInViewport();
    await expect(page.getByText(/^Seed /)).toBeInViewport({ ratio: 1 });

    await expectReady(page);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, 'Share').tap();
    await expect(toast(page)).toBeVisible();
    await page.clock.runFor(1500);
    await page.getByRole('link', { name: 'Menu' }).tap();
    await expect(toast(page)).toHaveCount(0);
  });
});
