import { VILLAGERS } from '../../src/games/harvest-hallow/rules/content/villagers';
import { homesFor } from '../../src/games/harvest-hallow/rules/inviting';
import { boxesOf } from './boxes';
import { button, gameAt, headline, myTurnIn, playOn, sign } from './harvest-hallow-support';
import { expect, expectAccessible, openOwnRecord, openRecord, styled, test } from './support';

const FESTIVAL = { festival: true };
const click = (target) => target.click();
const housable = (state) => state.hands[0].find((id) => homesFor(state, 0, id).length > 0);

test('a villager moves in from the sheet, and the turn goes on @phone', async ({ page }) => {
  const record = gameAt(
    3,
    'move in',
    (state) => state.phase === 'work' && state.pending[0] === 0 && housable(state),
    FESTIVAL,
  );
  const { name } = VILLAGERS[housable(record.state)];
  await openRecord(page, record);
  const before = await headline(page).textContent();

  await button(page, /^Villagers/).tap();
  await expectAccessible(page);
  await button(page, new RegExp(`^${name},.*Free in your`)).tap();
  const confirm = button(page.getByRole('region', { name: 'Invitation' }), 'Confirm');
  await expect(confirm).toBeVisible();
  await expectAccessible(page);
  await confirm.tap();
  await expect(headline(page)).toHaveText(before);
  await button(page, 'Log').tap();
  await expect(page.getByRole('dialog')).toContainText(`moved the ${name} into their`);
});

test('a scenario’s target is met and ticked off, and the table then offers the festival @desktop', async ({
  page,
}) => {
  const isLastTurn = (state) => myTurnIn(6)(state) && state.workers.length >= 4;
  await openOwnRecord(page, gameAt(2, 'neighbours', isLastTurn, { scenario: 1 }));
  await playOn(page, click);
  await expect(page.getByRole('dialog')).toContainText('Target met');
  await expect(button(page, 'Next: A Roof for Everyone')).toBeVisible();

  await page.getByRole('link', { name: 'Menu' }).click();
  await button(page, 'Set the table').click();
  await expect(page.getByRole('switch', { name: /^Festival game/ })).toBeChecked();
  await button(page, 'Close').click();
  await button(page, 'Campaign').click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Campaign: 1 of 10');
  await expectAccessible(page);
});

test('a link to the short festival seats a bot, and is played to Hallow’s Eve @phone', async ({ page }) => {
  await page.goto('#/harvest-hallow/new?short=true&festival=true&seed=eve');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('The last two rounds');
  const checked = [];
  async function checkAndTap(target) {
    const [opener] = /^(Begin|Carve)/.exec(await target.textContent()) ?? [];
    if (opener) {
      await expectAccessible(page);
      checked.push(opener);
    }
    await target.tap();
  }
  expect(await playOn(page, checkAndTap)).toBe(6);
  expect(checked).toEqual(['Begin', 'Carve']);
  await expect(page.getByRole('row', { name: /^Hallow’s Eve/ })).toContainText(/[1-9]/);
  await expectAccessible(page);

  await page.setViewportSize({ width: 640, height: 360 });
  const total = await page
    .getByRole('row', { name: /^Total/ })
    .getByRole('cell')
    .first()
    .textContent();
  await expect(page.getByRole('columnheader').nth(1).getByText(total)).toBeInViewport();
});

test('a hand at a shared screen shows only when asked for, and only for that turn @desktop', async ({
  page,
}) => {
  const record = gameAt(2, 'two hands', (state) => myTurnIn(1)(state), FESTIVAL);
  const [first, second] = record.state.hands.map((hand) => hand.map((id) => VILLAGERS[id].name));
  await openRecord(page, { ...record, players: [{ name: 'Ada' }, { name: 'Bo' }] });
  const body = page.locator('body');
  await expect(headline(page)).toContainText('Ada');
  for (const name of [...first, ...second]) await expect(body).not.toContainText(name);

  await button(page, /^Villagers/).click();
  await button(page, 'Show my villagers').click();
  await expect(page.getByRole('dialog')).toContainText(first[0]);
  await button(page, 'Close').click();
  await sign(page, 'Toll Bridge').click();
  await button(page, 'Confirm').click();
  await expect(headline(page)).toContainText('Bo');
  for (const name of [...first, ...second]) await expect(body).not.toContainText(name);
});

test('a question that was put aside stays in reach behind a placement, and the next one opens by itself @phone', async ({
  page,
}) => {
  await page.goto('#/harvest-hallow/new?players=2&seed=aside');
  await button(page, 'Close').tap();
  await sign(page, 'Toll Bridge').tap();
  await expect(page.getByRole('region', { name: 'Placement' })).toBeVisible();
  await button(page, 'Make your choice').tap();
  await button(page, 'Show my goal').tap();
  await page.getByRole('group', { name: 'Goals' }).getByRole('button').first().tap();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Pass to Player 2');
});

test('late in a four-clan game every open sign is whole and takes its own taps, Venues show their owners, and long names fit @phone', async ({
  page,
}) => {
  const record = gameAt(4, 'crowded', myTurnIn(6), FESTIVAL);
  await openRecord(page, {
    ...record,
    players: record.players.map((player) => ({ ...player, name: 'W'.repeat(20) })),
  });

  for (const screen of [
    { width: 360, height: 640 },
    { width: 740, height: 360 },
  ]) {
    await page.setViewportSize(screen);
    const faults = async () => {
      const signs = await boxesOf(page.locator(`${styled('sign')}:not([data-taken]) ${styled('signBoard')}`));
      const cards = await page
        .locator(`${styled('clan')}, ${styled('clanDeed')}`)
        .evaluateAll((all) => all.filter((card) => card.scrollWidth > card.clientWidth + 1).length);
      const mistaken = await page.locator(styled('signBoard')).evaluateAll(
        (boards) =>
          boards.filter((board) => {
            const { x, y, width, height } = board.getBoundingClientRect();
            const touched = [y + 3, y + height - 3].map((top) =>
              document.elementFromPoint(x + width / 2, top),
            );
            return touched.some((hit) => hit?.closest('[data-place]') && !board.parentElement.contains(hit));
          }).length,
      );
      const covers = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return {
        hasSigns: signs.length > 10,
        cut: signs.filter(
          ({ left, right, bottom, width }) =>
            width === 0 || left < 0 || right > screen.width || bottom > screen.height,
        ).length,
        covered: signs.filter((a) => signs.some((b) => covers(a, b))).length,
        mistaken,
        cards,
      };
    };
    await expect.poll(faults).toEqual({ hasSigns: true, cut: 0, covered: 0, mistaken: 0, cards: 0 });
  }

  await expect(sign(page, 'Windmill')).toHaveAccessibleName(/^Windmill, owned by the Badgers\./);
  await expectAccessible(page);
  await button(page, 'Prizes').tap();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Prizes');
  await expectAccessible(page);
});
