import { dailySeed } from '../../src/engine/career/contest';
import { button, gameAt, myTurnIn, playOn, sign } from './harvest-hallow-support';
import { createRoom, faultyLine, PHONE, roomStatus, test as online } from './online-support';
import { boxesOf, overlaps } from './boxes';
import { expect, openRecord, styled, test } from './support';

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };
const DESKTOP = { width: 1280, height: 720 };
const FESTIVAL = { festival: true };

online('the room’s notice covers nothing, on any screen @desktop', async ({ arcade, newDevice }) => {
  const page = await newDevice(arcade.url(0), PHONE);
  const line = await faultyLine(page);
  await createRoom(page, 'harvest-hallow', 'Ada');
  await button(page, /^Add a bot/).click();
  await page.getByRole('dialog').locator('[data-focus-first]').first().click();
  await button(page, 'Start the game').click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName(/^You lead/);
  await button(page, 'Close').click();
  await line.cut();
  await expect(roomStatus(page)).toHaveText('Reconnecting…');

  async function covered() {
    const [notice] = await boxesOf(roomStatus(page));
    const parts = await boxesOf(page.locator('[data-game-frame] :is(button, [aria-label^=Round])'));
    return parts.filter((part) => overlaps(part, notice)).length;
  }
  for (const screen of [UPRIGHT, SIDEWAYS, DESKTOP]) {
    await page.setViewportSize(screen);
    await expect.poll(covered).toBe(0);
  }
});

test('a clan’s goods stand apart, and a rival’s card holds its last move @phone', async ({ page }) => {
  await openRecord(page, gameAt(3, 'rich-3', myTurnIn(6), { scenario: 10 }));
  await expect(page.locator(styled('clanGoods'))).toBeVisible();
  const parts = await boxesOf(page.locator(`${styled('clanGoods')} > span > *`));
  expect(parts).toHaveLength(12);
  for (let count = 2; count < parts.length; count += 2)
    expect.soft(parts[count].left - parts[count - 1].right).toBeGreaterThan(3);

  await page.setViewportSize(SIDEWAYS);
  await expect(page.locator('[data-layout=short]')).toBeVisible();
  const [card] = await boxesOf(page.locator(styled('rival')));
  const [deed] = await boxesOf(page.locator(styled('clanDeed')));
  expect(card.bottom - deed.bottom).toBeGreaterThan(2);
});

test('a villager’s points stay beside its name, and its price on one line @phone', async ({ page }) => {
  await page.goto('#/harvest-hallow/new?scenario=2&seed=roofs');
  await button(page, 'Begin').tap();
  await expect(page.getByRole('heading', { name: 'Your villagers' })).toBeVisible();
  const entries = page.locator('h3:text("Your villagers") + div > span');
  await expect(entries).toHaveCount(7);
  for (const entry of await entries.all()) {
    const [name] = await boxesOf(entry.locator('.font-display'));
    const [points] = await boxesOf(entry.locator('.ml-auto'));
    expect(points.top).toBeLessThan(name.bottom);
    const [price] = await boxesOf(entry.getByText(/ or /).first());
    expect(price.height).toBeLessThan(name.height * 1.5);
  }
});

test('the short game’s result has the goals beside the scores @desktop', async ({ page }) => {
  await openRecord(
    page,
    gameAt(2, 'brief', ({ phase }) => phase === 'over', { short: true }),
  );
  const goals = page.getByRole('list', { name: 'Secret goals' });
  await expect(goals).toBeVisible();
  const [[table], [list]] = [await boxesOf(page.getByRole('table')), await boxesOf(goals)];
  expect(list.left).toBeGreaterThan(table.right);
});

test.describe('on a phone on its side', () => {
  test.use({ viewport: SIDEWAYS });

  test('the front page’s first screen is whole @phone', async ({ page }) => {
    await page.goto('#/harvest-hallow');
    await expect(page.getByText('Scroll for the rules')).toBeInViewport({ ratio: 0.99 });
    await expect(button(page, 'Reset the view')).toBeInViewport({ ratio: 0.99 });
  });

  test('a building’s price and a warning of hunger are read without scrolling @phone', async ({ page }) => {
    const isLastWorker = (state) =>
      myTurnIn(2)(state) && state.workers.filter(({ seat }) => seat === 0).length === 2;
    await openRecord(page, gameAt(3, 'hungry-79', isLastWorker, FESTIVAL));
    await button(page, /^Build \d/).tap();
    await page.locator('[data-affordable]').first().tap();
    const placement = page.getByRole('region', { name: 'Placement' });
    const [deal] = await boxesOf(placement.locator('[aria-live]'));
    expect.soft(deal.height).toBeLessThan(45);
    await expect(placement.getByText('short at tonight’s feast')).toBeInViewport({ ratio: 0.99 });
  });
});

for (const { setup, gist, note } of [
  { setup: {}, gist: 'Build', note: 'no next round to go first in' },
  { setup: FESTIVAL, gist: 'Carve last. Build', note: 'Carve last' },
]) {
  test(`in the last round the Bell Tower offers “${gist}” @desktop`, async ({ page }) => {
    const isOpen = (state) => myTurnIn(6)(state) && state.workers.every(({ place }) => place !== 'belfry');
    await openRecord(page, gameAt(2, 'bell', isOpen, setup));
    await expect(sign(page, 'Bell Tower')).toHaveText(`Bell Tower${gist}`);
    await sign(page, 'Bell Tower').click();
    await expect(page.getByRole('region', { name: 'Placement' })).toContainText(note);
  });
}

test('a place that would give nothing says so for now @desktop', async ({ page }) => {
  await openRecord(page, gameAt(2, 'maypole-1', myTurnIn(1), FESTIVAL));
  await expect(sign(page, 'Maypole')).toContainText('Nothing yet');
});

test('a lesson’s text has its panel’s whole width @desktop', async ({ page }) => {
  await page.goto('#/harvest-hallow');
  await button(page, /^Play/).click();
  await playOn(page, (target) => target.click(), 0);
  const coach = page.getByRole('complementary', { name: 'Tutorial' });
  const [[panel], [text]] = [await boxesOf(coach), await boxesOf(coach.locator('> p'))];
  expect(text.width).toBeGreaterThan(panel.width * 0.8);
});

test('the festival is offered after a plain game, but does not crowd a daily’s result @desktop', async ({
  page,
}) => {
  const offer = button(page, 'Play the festival game');
  const isOver = ({ phase }) => phase === 'over';
  await openRecord(page, gameAt(3, dailySeed('2026-10-31'), isOver));
  await expect(button(page, 'Share')).toBeVisible();
  await expect(offer).toHaveCount(0);
  await openRecord(page, { ...gameAt(3, 'plain', isOver), id: crypto.randomUUID() });
  await expect(offer).toBeVisible();
});
