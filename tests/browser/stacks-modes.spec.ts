import { justBefore, tableOn } from './stacks-table';
import { expect, expectAccessible, expectReady, styled, test } from './support';

const LOW_SCREEN = { width: 640, height: 360 };
const medalOn = (page) => page.getByRole('dialog').locator(`svg${styled('bounce')}`);

test('each power-up of Challenge can be used @phone', async ({ page, hasTouch }) => {
  const table = tableOn(page, hasTouch);
  const hasAll = (_after, { powerUps, stacks }) =>
    Object.values(powerUps).every(Boolean) &&
    stacks.includes('#') &&
    stacks.some((stack) => /\d$/.test(stack));
  const { record, before } = justBefore({ mode: 'challenge' }, hasAll);
  const stone = before.stacks.indexOf('#');
  await table.open(record);

  await page.getByRole('button', { name: /^Hammer/ }).click();
  await table.press(table.cell(stone));
  await expect(table.cell(stone)).toHaveAccessibleName(/empty/);
  await table.settled();

  await page.getByRole('button', { name: /^Swap/ }).click();
  await table.press(table.cell(before.stacks.findIndex((stack) => /\d$/.test(stack))));
  await table.press(table.cell(stone));
  await expect(page.getByRole('log')).toContainText('You swapped');

  await page.getByRole('button', { name: /^New tray/ }).click();
  await expect(page.getByRole('button', { name: `New tray: ${before.powerUps.redeal - 1}` })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Tray \d: \d/ })).toHaveCount(3);
});

test('the Daily is dealt from the UTC date, and has no undo @desktop', async ({ page }) => {
  // The server's date holds, though this device's clock is years ahead.
  const date = new Date((await page.request.get('healthz')).headers().date).toISOString().slice(0, 10);
  await page.clock.setFixedTime(new Date('2047-05-04T23:00:00Z'));
  await page.goto('#/stacks');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Daily One deal/ }).click();
  await page.getByRole('button', { name: 'Play today’s game' }).click();
  await tableOn(page, false).settled();
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('dialog')).toContainText(`daily-${date}`);
});

test('a solved puzzle is ticked off and leads to the next @phone', async ({ page }) => {
  const table = tableOn(page, true);
  const { move } = justBefore({ mode: 'puzzle' }, ({ ending }) => ending === 'solved');
  await page.goto('#/stacks/puzzles');
  await page.getByRole('button', { name: 'First Burst' }).click();
  await expect(page.getByText('Make a burst')).toBeVisible();
  await table.settled();
  await table.place(move);
  await expect(page.getByRole('link', { name: 'Puzzles' })).toHaveAttribute('href', '#/stacks/puzzles');
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
  await page.setViewportSize(LOW_SCREEN);
  await expect(medalOn(page)).toBeInViewport({ ratio: 1 });
  const label = page.getByText('Puzzles', { exact: true });
  expect((await label.boundingBox()).width).toBeGreaterThan(40);
  await page.getByRole('button', { name: 'Next puzzle' }).click();
  await expect(page.getByText('Two Steps')).toBeVisible();
  await page.goBack();
  await expect(page.getByText('1 of 30 solved')).toBeVisible();
});

test('a lost puzzle says what its goal was @phone', async ({ page }) => {
  const table = tableOn(page, true);
  const { record, move } = justBefore({ mode: 'puzzle', puzzle: 30 }, ({ ending }) => ending, 'random');
  await table.open(record);
  await table.place(move);
  await expect(page.getByRole('dialog', { name: 'Not this time' })).toContainText('clear the board');
});

test('only a win over the computer has a medal, and no result can be undone @phone', async ({ page }) => {
  const table = tableOn(page, true);
  const { record, move, after } = justBefore({ mode: 'hotseat' }, ({ ending }) => ending);
  const winner = after.scores[0] > after.scores[1] ? 0 : 1;
  for (const [person, title, medals] of [
    [winner, 'You win!', 1],
    [1 - winner, 'Computer wins', 0],
  ]) {
    const players = [0, 1].map((seat) =>
      seat === person ? { name: 'You' } : { name: 'Computer', bot: 'greedy' },
    );
    await table.open({ ...record, id: `person-${person}`, players });
    // The last move is the second seat's, which the computer makes by itself.
    if (person === 1) await table.place(move);
    await expect(page.getByRole('dialog', { name: title })).toBeVisible();
    await expect(medalOn(page)).toHaveCount(medals);
    await expect(page.getByRole('button', { name: 'Undo' })).toHaveCount(0);
    await page.getByRole('button', { name: 'Close' }).tap();
    await page.keyboard.press('u');
    await expect(page.getByText('A game against the computer has no undo.').first()).toBeVisible();
  }
});

test('two players finish, and the rematch swaps the opener @phone', async ({ page }) => {
  const table = tableOn(page, true);
  const { record, move, after } = justBefore({ mode: 'hotseat' }, ({ ending }) => ending);
  const players = [{ name: '<b>Åsa</b>' }, { name: '美咲' }];
  await table.open({ ...record, players });
  await table.place(move);
  const winner = players[after.scores[0] > after.scores[1] ? 0 : 1];
  await expect(page.getByRole('dialog', { name: `${winner.name} wins` })).toContainText(players[0].name);
  await page.getByRole('button', { name: 'Rematch' }).click();
  await expect(page.getByText('美咲 to place, turn 1 of 24')).toBeVisible();
});

test('the computer answers from its worker, on a typed seed @desktop', async ({ page }) => {
  const table = tableOn(page, false);
  await page.goto('#/stacks');
  await page.getByRole('button', { name: /^Two players/ }).click();
  await page.getByRole('button', { name: 'The computer', exact: true }).click();
  await page.getByLabel('Seed').fill('plum & pear');
  await page.getByLabel('Seed').press('Enter');
  await table.settled();
  await expectReady(page);
  await page.keyboard.press('1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('Computer placed on');
  await expect(table.slot(1)).toBeFocused();
  await expect(page.getByText('Your turn, 2 of 24')).toBeVisible();
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('dialog')).toContainText('Seed plum & pear');
});

test('edit mode changes the rules, refuses a dark colour, and resets @desktop', async ({
  page,
  hasTouch,
}) => {
  await page.setViewportSize(LOW_SCREEN);
  await page.goto('#/stacks/edit');
  await page.getByRole('button', { name: '7 cells', exact: true }).click();
  await page.getByRole('slider', { name: 'A run bursts at' }).press('Home');
  await page.getByRole('slider', { name: 'Level 1' }).press('Home');
  await expect(page.locator('figcaption')).toHaveText('7 cells · 2 colours at first · 6 tiles to burst');
  await expectAccessible(page);

  await page.getByRole('slider', { name: 'Level 5' }).scrollIntoViewIfNeeded();
  await page.getByRole('button', { name: 'Appearance' }).click();
  await expect(page.getByRole('heading', { name: 'Colours' })).toBeInViewport({ ratio: 1 });
  const heart = page.getByRole('textbox', { name: 'Heart', exact: true });
  await page.getByRole('button', { name: 'Colour-safe' }).click();
  await heart.fill('#222244');
  await expect(page.getByRole('alert')).toContainText('needs 3:1');
  await heart.blur();
  await expect(heart).toHaveValue('#DC2F45');

  await page.getByRole('button', { name: 'Play these rules' }).click();
  await tableOn(page, hasTouch).settled();
  await expect(page.getByRole('button', { name: /^[A-G]\d:/ })).toHaveCount(7);
  await expect(page.getByRole('progressbar')).toHaveText('0 / 50');
  await page.goBack();
  await page.getByRole('button', { name: 'Reset all' }).click();
  await expect(page.locator('figcaption')).toContainText('19 cells');
});

test('a first game by edited rules has no table of one, and leads back to edit mode @phone', async ({
  page,
}) => {
  const table = tableOn(page, true, 7);
  const { record, move } = justBefore({ cells: 7, colours: 4 }, ({ ending }) => ending);
  await table.open(record);
  await table.place(move);
  const end = page.getByRole('dialog', { name: 'Game over' });
  await expect(end).toContainText('your best yet');
  await expect(end).not.toContainText('Your best games');
  await end.getByRole('link', { name: 'Edit' }).tap();
  await expect(page.getByRole('heading', { name: 'Edit mode' })).toBeVisible();
});
