import { recordWhere } from './stacksmith-support';
import { boxesOf, overlaps } from './boxes';
import { expect, expectReady, openRecord, styled, test } from './support';

const ON_ITS_SIDE = { width: 640, height: 360 };
/** It leaves the chart as low as the vote of an online relay does. */
const LOWER = { width: 640, height: 305 };

const button = (page, name) => page.getByRole('button', { name }).first();
const openAt = (page, kind) =>
  openRecord(
    page,
    recordWhere({ difficulty: 'apprentice' }, ({ phase }) => phase.kind === kind),
  );

test('no site on the map covers a biome’s name or another site’s label @phone', async ({ page }) => {
  await openAt(page, 'map');
  await expect(button(page, /, open$/)).toBeVisible();
  const label = page.getByText('boss', { exact: true }).first();
  await expect(label).toBeVisible();
  await page.setViewportSize(ON_ITS_SIDE);
  await expect(label).toBeVisible();
  for (const size of [ON_ITS_SIDE, LOWER]) {
    await page.setViewportSize(size);
    await button(page, /, visited$/).focus();
    await expectReady(page);
    const sites = await boxesOf(page.locator(styled('mapFace')));
    const sitesOver = (box) => sites.filter((site) => overlaps(site, box)).length;
    const names = await boxesOf(page.locator(`${styled('mapBiomes')} span`));
    expect.soft(names.map(sitesOver)).toEqual([0, 0, 0]);
    const [chart] = await boxesOf(page.locator(styled('mapWindow')));
    const labels = await boxesOf(page.locator(`${styled('mapLabel')}:not(${styled('mapHere')})`));
    expect.soft(labels.filter(({ bottom }) => bottom > chart.bottom)).toEqual([]);
    expect.soft(labels.filter((label) => sitesOver({ ...label, bottom: label.bottom - 3 }) > 1)).toEqual([]);
  }
});

test('the top bar cuts no piece of gear in half @phone', async ({ page }) => {
  await page.setViewportSize(ON_ITS_SIDE);
  await openRecord(
    page,
    recordWhere(
      { difficulty: 'apprentice' },
      ({ phase, run }) => phase.kind === 'map' && run.relics.length > 6,
    ),
  );
  const gear = page.getByRole('list', { name: 'Gear' });
  await expect(gear).toBeVisible();
  const [row] = await boxesOf(gear);
  const shown = (await boxesOf(gear.getByRole('listitem'))).filter((item) => overlaps(item, row));
  expect(shown.length).toBeGreaterThan(2);
  expect(shown.filter(({ right, bottom }) => right > row.right + 1 || bottom > row.bottom + 1)).toEqual([]);
});

test('the forge shows all of a chosen card, and offers nothing that is sold @desktop', async ({ page }) => {
  await openAt(page, 'forge');
  const card = button(page, /^Hold Socket/);
  await card.click();
  await expect(card).toContainText('Sold');
  await expect.soft(button(page, /^Buy/)).toHaveCount(0);
  await expect(card).toBeInViewport({ ratio: 0.999 });
});

test('the practice room’s choices fit a phone on its side @phone', async ({ page }) => {
  await page.setViewportSize(ON_ITS_SIDE);
  await page.goto('#/stacksmith');
  await button(page, /^Practice/).tap();
  await expect(page.getByRole('switch')).toBeInViewport({ ratio: 1 });
});

test('the line of medals keeps clear of where pieces enter @desktop', async ({ page }) => {
  await page.goto('#/today');
  await page
    .getByRole('list', { name: 'Challenges' })
    .getByRole('link', { name: /^Stacksmith/ })
    .click();
  await expect(button(page, 'Begin')).toBeVisible();
  const [medals] = await boxesOf(page.locator('[data-targets]'));
  const [stage] = await boxesOf(page.locator(styled('board')));
  expect(medals.top).toBeGreaterThanOrEqual(0);
  expect(medals.bottom).toBeLessThan(stage.top - 30);
});
