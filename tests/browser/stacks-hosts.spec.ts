import { readFileSync } from 'node:fs';
import { justBefore, tableOn } from './stacks-table';
import { expect, expectStored, test } from './support';

test.describe('over a match that answers late', () => {
  test.use({ baseURL: `${process.env.HARNESS_URL}?late` });

  const answer = (page, how, text) =>
    page.evaluate(([name, argument]) => window.unanswered.shift()[name](argument), [how, text]);

  async function send(page, table, slot, cell) {
    await table.press(table.slot(slot));
    await table.press(table.cell(cell));
    await expect(page.getByLabel('Table')).toHaveAttribute('aria-busy', 'true');
  }

  test('the screen waits, sends nothing twice, and shows a refusal @phone', async ({ page, hasTouch }) => {
    const table = tableOn(page, hasTouch);
    await table.start('seed=late');
    await send(page, table, 0, 'C3');
    await send(page, table, 1, 'A1');
    expect(await page.evaluate(() => window.unanswered.length)).toBe(1);
    await expect(table.filledCells).toHaveCount(0);
    await answer(page, 'accept');
    await expect(table.filledCells).toHaveAccessibleName(/^C3/);
    await table.settled();

    await send(page, table, 1, 'A1');
    await answer(page, 'refuse', 'The host said no.');
    await expect(page.getByRole('status')).toContainText('The host said no.');
    await expect(table.slot(1)).not.toHaveAccessibleName(/empty/);

    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(table.filledCells).toHaveCount(1);
    await answer(page, 'accept');
    await expect(table.filledCells).toHaveCount(0);
  });

  test.describe(() => {
    test.use({ allowErrors: true });

    test('an error shows a way back and offers the save @desktop', async ({ page }) => {
      const table = tableOn(page, false);
      await table.start('seed=crash');
      await send(page, table, 0, 'C3');
      await answer(page, 'accept');
      await expectStored(page, 1);
      await table.settled();
      await send(page, table, 1, 'A1');
      await answer(page, 'fail', 'A planted fault');

      await expect(page.getByRole('alert')).toContainText('A planted fault');
      await expect(page.getByRole('link', { name: 'Back to the arcade' })).toBeVisible();
      const download = page.waitForEvent('download');
      await page.getByRole('button', { name: 'Export the save' }).click();
      expect(JSON.parse(readFileSync(await (await download).path(), 'utf8')).moves).toHaveLength(1);
      await page.getByRole('button', { name: 'Try again' }).click();
      await expect(table.filledCells).toHaveCount(1);
    });
  });
});

test('over a read-only match, the screen seeks both ways and takes no move @desktop', async ({
  page,
  hasTouch,
}) => {
  const table = tableOn(page, hasTouch);
  const { record } = justBefore({}, ({ level, moves, levelStart }) => level === 3 && moves > levelStart + 4);
  await table.open(record);
  const end = await table.read();
  await page.goto(`#/stacks/watch/${record.id}`);
  const position = page.getByRole('slider', { name: 'Move' });
  await expect(position).toHaveAttribute('aria-valuenow', '0');
  await table.settled();
  const start = await table.read();

  await position.press('End');
  await expect.poll(table.read).toEqual(end);
  await expect(table.figure('Level')).toHaveText('Level 3');
  await position.press('Home');
  await expect.poll(table.read).toEqual(start);
  await page.getByRole('button', { name: 'Next move' }).click();
  await expect(table.filledCells).toHaveCount(1);

  await table.press(page.getByRole('button', { name: /^Tray \d: \d/ }).first());
  await expect(page.getByRole('status')).toContainText('This is a replay');
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveCount(0);
});
