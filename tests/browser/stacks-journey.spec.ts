import { editions } from '../../src/games/stacks/rules/editions';
import { unfinishedTasks } from '../../src/games/stacks/rules/journey/tasks';
import { runsOf } from '../../src/games/stacks/rules/stack';
import { justBefore, tableOn } from './stacks-table';
import { centreOf, expect, expectAccessible, expectStored, fingerOn, test } from './support';

const button = (page, name) => page.getByRole('button', { name });

test('a won level gives stars, builds the diorama and opens the next @phone', async ({ page }) => {
  const table = tableOn(page, true);
  const { record, move } = justBefore({ mode: 'journey' }, ({ ending }) => ending === 'solved');
  await table.open(record);
  await expect(page.getByRole('list', { name: 'Tasks' })).toContainText('Make 10 bursts');
  await table.press(table.slot(move.slot));
  await table.press(table.cell(move.cell));
  const end = page.getByRole('dialog', { name: 'Level 1 complete!' });
  await expect(end.getByRole('img', { name: /^[123] stars?$/ })).toBeVisible();
  await expect(end).toContainText('You built a cottage');
  await expect(end).toContainText(/0 of 12 lanterns lit. [234] more stars/);
  await expect(button(end, 'Play again')).toBeVisible();
  await expectAccessible(page);

  await end.getByRole('link', { name: 'Map' }).tap();
  await expect(button(page, /^Level 1, First Light, [123] of 3/)).toBeVisible();
  await expect(button(page, /^Level 3,/)).toHaveAccessibleName(/locked/);
  const chosen = page.getByRole('region', { name: 'Chosen level' });
  await expect(chosen).toContainText(`${editions.newest.journey[1].terms[0]} stacks`);
  await expectAccessible(page);
  await button(page, /^Level 3,/).tap();
  await expect(chosen).toContainText('Finish level 2 first');
  await button(page, /^Level 2,/).tap();
  await button(page, 'Play').tap();
  await expect(table.figure('Level')).toHaveText('Level 2');

  const briefing = page.getByRole('region', { name: 'Briefing' });
  await expect(briefing).toContainText('Burst 40 red');
  await table.press(table.slot(0));
  await expect(briefing).toHaveCount(0);
  await table.press(table.cell(4));
  await expect(table.figure('Placed')).toHaveText('Placed 1');

  await expectStored(page, 1);
  await button(page, 'Pause').tap();
  await page.getByRole('link', { name: 'Map' }).tap();
  await button(chosen, 'Play').tap();
  await expect(table.figure('Placed')).toHaveText('Placed 1');
});

test('a level won after the connection drops shows its diorama and its map @phone', async ({
  page,
  context,
}) => {
  const table = tableOn(page, true);
  const { record, move } = justBefore({ mode: 'journey' }, ({ ending }) => ending === 'solved');
  await table.open(record);
  // The browser asks for the icon again at each change of address.
  await page.route('**/icon.svg', (route) => route.fulfill({ path: 'public/icon.svg' }));
  // The pause menu and the music follow the board.
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await table.press(table.slot(move.slot));
  await table.press(table.cell(move.cell));
  const end = page.getByRole('dialog', { name: 'Level 1 complete!' });
  await expect(end).toContainText('You built a cottage');
  await end.getByRole('link', { name: 'Map' }).tap();
  await expect(button(page, /^Level 2,/)).toBeVisible();
});

test('a lost level says what was left, and one tap tries it again @phone', async ({ page }) => {
  const table = tableOn(page, true, 37);
  const { record, move } = justBefore({ mode: 'journey', level: 120 }, ({ ending }) => ending, 'random');
  await table.open(record);
  await table.press(table.slot(move.slot));
  await table.press(table.cell(move.cell));
  await expect(page.getByRole('dialog', { name: 'Out of stacks' })).toContainText(/\d bursts? short/);
  await button(page, 'Try again').tap();
  await expect(table.figure('Stacks left')).toHaveText(
    `Stacks left ${editions.newest.journey[119].terms[2]}`,
  );
});

test('the hint names only the tasks that are left @phone', async ({ page }) => {
  const level = editions.newest.journey[65];
  const hasOneLeft = (_after, before) => unfinishedTasks(level, before).length === 1;
  const { record, before } = justBefore({ mode: 'journey', level: 66 }, hasOneLeft);
  await tableOn(page, true).open(record);
  const left = before.journey.tiles[1] < 30 ? 'blue' : 'green';
  await expect(page.getByText(`Burst 30 ${left}.`, { exact: true })).toBeVisible();
});

test('holding a stack shows all its layers @phone', async ({ page }) => {
  const table = tableOn(page, true);
  const isDeep = (stack) => runsOf(stack).length >= 3;
  const { record, before } = justBefore({ mode: 'journey', level: 48 }, (_, { stacks }) =>
    stacks.some(isDeep),
  );
  const cell = before.stacks.findIndex(isDeep);
  await table.open(record);
  const finger = await fingerOn(page);
  await finger.down(await centreOf(table.cell(cell)));
  const layers = page.getByRole('list', { name: 'Layers, from the top' });
  await expect(layers.getByRole('listitem')).toHaveText(
    runsOf(before.stacks[cell]).map(({ count }) => `${count}`),
  );
  await finger.up();
  await expect(layers).toHaveCount(0);
});

test('Reset all forgets a colour that was refused @desktop', async ({ page }) => {
  await page.goto('#/stacks/edit');
  await page.getByText('Appearance').click();
  await page.getByRole('textbox', { name: 'Heart', exact: true }).fill('#333366');
  await expect(page.getByRole('alert').filter({ hasText: 'too dark' })).toBeVisible();
  await button(page, 'Reset all').click();
  await expect(page.getByRole('alert').filter({ hasText: 'too dark' })).toHaveCount(0);
});
