import { readFileSync } from 'node:fs';
import { once } from 'es-toolkit';
import { playUntil, rules } from '../support/pour-decisions';
import { recordFor, startTimeline } from '../support/records';
import { button } from './pour-decisions-support';
import { expect, expectAccessible, expectReady, openOwnRecord, openRecord, test } from './support';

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

/** A stored run that was won, up to the first table that passes a test. */
function wonRunUntil(isThere) {
  const won = JSON.parse(readFileSync('tests/fixtures/records/pour-decisions-v1-won.json', 'utf8'));
  const timeline = startTimeline({ ...rules, version: won.rulesVersion }, won.setup, won.seed);
  for (const entry of won.moves) {
    if (isThere(timeline.state.table)) break;
    timeline.append(entry);
  }
  return recordFor(timeline);
}

const lastPayday = once(() => wonRunUntil(({ run, phase }) => run.round === 24 && phase.kind === 'payday'));

const lateRound = once(() => wonRunUntil(({ run, phase }) => run.round === 22 && phase.kind === 'round'));

/** The text of each part that reaches outside the box that it belongs to. */
function spillsFrom(boxes, parts) {
  return boxes.evaluateAll(
    (all, selector) =>
      all.flatMap((box) => {
        const outer = box.getBoundingClientRect();
        const spills = (part) => {
          const { top, bottom, right } = part.getBoundingClientRect();
          const isTooWide = right > outer.right + 1 || box.scrollWidth > box.clientWidth + 1;
          return bottom > 0 && (top < outer.top - 1 || bottom > outer.bottom + 1 || isTooWide);
        };
        return [...box.querySelectorAll(selector)].filter(spills).map((part) => part.textContent);
      }),
    parts,
  );
}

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

    test(`a victory shows its bosses, unlocks and choices at once, and leaves no boss ahead ${tag}`, async ({
      page,
    }) => {
      await openOwnRecord(page, lastPayday());
      await button(page, /^Collect/).click();
      const bosses = page.getByRole('list', { name: 'Bosses beaten' }).getByRole('listitem');
      await expect(bosses).toHaveCount(8);
      await expect(bosses.last()).toHaveAccessibleName('The Fog');
      await expect(page.getByRole('region', { name: 'Unlocked' })).toBeInViewport({ ratio: 1 });
      await expect(button(page, 'Go on into Endless')).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole('list', { name: 'Achievements earned' })).toBeInViewport({ ratio: 1 });
      await expect(page.getByText('Magnum Opus', { exact: true })).toBeVisible();
      await expectAccessible(page);
      expect(await toast(page).count()).toBe(0);

      await button(page, 'Retire in glory').click();
      await expect(page.getByRole('dialog')).toContainText('The Great Work is done');
      await expect(page.getByText('Boss ahead')).toHaveCount(0);
    });
  });
}

for (const viewport of [
  { width: 900, height: 700 },
  { width: 1024, height: 560 },
]) {
  test.describe(`at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport });

    test('six catalysts keep their words and pictures on their cards @desktop', async ({ page }) => {
      await openRecord(page, lateRound());
      const cards = page.getByRole('region', { name: 'Catalysts' }).getByRole('button');
      await expect(cards).toHaveCount(6);
      expect(await spillsFrom(cards, ':scope > span')).toEqual([]);
    });

    test('six vials keep their names and pictures @desktop', async ({ page }) => {
      await openRecord(page, lateRound());
      const cards = page.getByRole('group', { name: 'Hand' }).getByRole('button');
      await expect(cards).toHaveCount(6);
      expect(await spillsFrom(cards, 'strong')).toEqual([]);
      for (const picture of await cards.locator('> svg').all())
        expect((await picture.boundingBox()).height).toBeGreaterThan(30);
    });

    test('the front page has a margin @desktop', async ({ page }) => {
      await page.goto('#/pour-decisions');
      expect((await button(page, /^Play/).boundingBox()).x).toBeGreaterThan(32);
    });
  });
}

test('the dots that show where gunpowder will fall stand out from the beaker @desktop', async ({ page }) => {
  await page.goto('#/pour-decisions/new?seed=five-2027-01-01&short=true');
  await button(page, /^Gunpowder/).click();
  const dots = page.getByRole('group', { name: 'Beaker' }).locator('path[stroke-dasharray="0 2.6"]');
  const channels = await dots.evaluate((path) => {
    const canvas = document.createElement('canvas').getContext('2d');
    canvas.fillStyle = getComputedStyle(path).stroke;
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data];
  });
  expect(Math.min(...channels)).toBeGreaterThan(160);
});

test.describe('sideways', () => {
  test.use({ viewport: SIDEWAYS });

  test('a long account of a vial stays between the shelf and the hand @phone', async ({ page }) => {
    await openRecord(
      page,
      wonRunUntil(({ run, phase }) => run.round === 24 && phase.kind === 'round'),
    );
    await button(page, /^Large Radiant Cold Acid/).tap();
    const forecast = page.getByRole('group', { name: 'Forecast' }).locator('..');
    await expect(forecast).toContainText('Eats down');
    expect(await spillsFrom(forecast, 'p')).toEqual([]);
  });

  test('a pay slip with many coins shows its first line and its last @phone', async ({ page }) => {
    await openRecord(
      page,
      wonRunUntil(({ run, phase }) => run.round === 12 && phase.kind === 'payday'),
    );
    const slip = page.getByRole('region', { name: 'Pay' });
    await expect(button(page, 'Collect $13')).toBeVisible();
    for (const line of ['Fee', 'Patron']) await expect(slip.getByText(line)).toBeInViewport({ ratio: 1 });
  });

  test('an interlude with a prize and a refusal shows every choice @phone', async ({ page }) => {
    await openRecord(
      page,
      wonRunUntil(({ phase }) => phase.kind === 'encounter' && phase.prize),
    );
    await expect(button(page, /You gain Deep Time.*slots are full/)).toBeVisible();
    await expect(button(page, 'Walk on')).toBeInViewport({ ratio: 1 });
  });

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
