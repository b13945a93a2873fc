import { readFileSync } from 'node:fs';
import { justBefore, tableOn } from './stacks-table';
import {
  expect,
  expectAccessible,
  expectStored,
  holdRequests,
  importFile,
  storedHeads,
  test,
} from './support';

const { record } = justBefore({}, ({ moves }) => moves > 5);

async function exportFrom(page, name) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name, exact: true }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('an export, saved again by a Windows editor, continues where it left off @desktop', async ({ page }) => {
  const table = tableOn(page, false);
  await table.start('seed=export');
  await table.place({ slot: 2, cell: 'D2' });
  const left = await table.read();
  await page.getByRole('button', { name: 'Pause' }).click();
  const text = await exportFrom(page, 'Export save');

  await page.goto('#/stacks');
  await page.getByRole('button', { name: 'Saved games' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Delete' }).click();
  await page
    .getByRole('dialog', { name: 'Delete this save?' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await expect(page.getByText('Nothing yet')).toBeVisible();
  await page.reload();

  await importFile(
    page,
    'stacks',
    `\uFEFF${JSON.stringify(JSON.parse(text), null, 4).replaceAll('\n', '\r\n')}`,
  );
  await table.settled();
  await page.goto('');
  await page.getByRole('link', { name: 'Continue Classic, level 1' }).click();
  await expect.poll(table.read).toEqual(left);
});

test('a damaged, foreign or newer file is refused by its cause, and nothing changes @desktop', async ({
  page,
}) => {
  await tableOn(page, false).open(record);
  const files = [
    ['cut short', JSON.stringify(record).slice(0, 200)],
    ['another game', JSON.stringify({ ...record, game: 'draughts' })],
    ['newer Pentacade', JSON.stringify({ ...record, rulesVersion: 99 })],
  ];
  for (const [cause, text] of files) {
    await page.goto('');
    await importFile(page, 'stacks', text);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.getByRole('listitem')).toHaveCount(1);
  }
});

test.describe(() => {
  test.use({ allowErrors: true });

  test('a stored save that is damaged is set aside for export @desktop', async ({ page }) => {
    await tableOn(page, false).open(record);
    await page.evaluate(
      (id) =>
        new Promise((resolve) => {
          indexedDB.open('pentacade').onsuccess = ({ target }) => {
            const heads = target.result.transaction('heads', 'readwrite').objectStore('heads');
            heads.get(id).onsuccess = (read) => heads.put({ ...read.target.result, hash: 'spoilt' });
            heads.transaction.oncomplete = resolve;
          };
        }),
      record.id,
    );
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('does not match its hash');
    expect(JSON.parse(await exportFrom(page, 'Export the save'))).toMatchObject({
      hash: 'spoilt',
      moves: record.moves,
    });
  });
});

test('two tabs on one save both keep their game @desktop', async ({ page, context }) => {
  const first = tableOn(page, false);
  await first.start('seed=tabs');
  const otherPage = await context.newPage();
  const second = tableOn(otherPage, false);
  await otherPage.goto(page.url());
  await second.settled();

  await first.place({ slot: 0, cell: 'A1' });
  await expectStored(page, 1);
  await second.place({ slot: 0, cell: 'E3' });
  await expect(otherPage.getByRole('status')).toContainText('Both are kept');
  await expect(otherPage).not.toHaveURL(page.url());
  for (const tab of [page, otherPage]) await tab.reload();
  await expect(first.filledCells).toHaveAccessibleName(/^A1/);
  await expect(second.filledCells).toHaveAccessibleName(/^E3/);
});

test('moves are stored by a worker, in a save that opens again @desktop', async ({ page }) => {
  const table = tableOn(page, false);
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('save-worker'));
  await table.start('seed=worker');
  await started;
  await table.place({ slot: 0, cell: 'A1' });
  await expectStored(page, 1);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new Error('The page itself wrote');
    };
  });
  await table.place({ slot: 1, cell: 'E3' });
  await table.place({ slot: 2, cell: 'C3' });
  await expectStored(page, 3);
  const left = await table.read();
  await page.reload();
  await expect.poll(table.read).toEqual(left);
});

test('moves are stored while the save worker is still downloading @desktop', async ({ page }) => {
  await holdRequests(page, /save-worker/);
  const table = tableOn(page, false);
  await table.start('seed=worker');
  await table.place({ slot: 0, cell: 'A1' });
  await expectStored(page, 1);
  expect(page.workers()).toHaveLength(0);
});

test('a tab that regains focus catches up with the other @desktop', async ({ page, context }) => {
  const first = tableOn(page, false);
  await first.start('seed=tabs');
  const otherPage = await context.newPage();
  await otherPage.goto(page.url());
  await tableOn(otherPage, false).settled();
  await tableOn(otherPage, false).place({ slot: 0, cell: 'E3' });
  await expectStored(page, 1);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(first.filledCells).toHaveAccessibleName(/^E3/);
});

test('with storage refused and no secure-page features, play and sharing go on @phone', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['randomUUID', 'subtle']) delete Crypto.prototype[name];
    for (const name of ['clipboard', 'locks', 'share', 'serviceWorker']) delete Navigator.prototype[name];
  });
  const table = tableOn(page, true, 7);
  await page.goto('#/stacks/new?cells=7&seed=%E7%A8%AE%20%26%23%3F');
  await expect(page.getByRole('status')).toContainText('refuses to save');
  await table.settled();
  const dealt = await table.read();
  await table.place({ slot: 0, cell: 'B2' });

  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('dialog')).toContainText('Seed 種 &#?');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.goto(await page.getByLabel('Copy this link').inputValue());
  await expect.poll(table.read).toEqual(dealt);
});

test('a move that is still being stored survives a reload @desktop', async ({ page }) => {
  const table = tableOn(page, false);
  await table.start('seed=hasty');
  await table.place({ slot: 0, cell: 'A1' });
  await expectStored(page, 1);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
    IDBObjectStore.prototype.get = () => new Promise(() => {});
  });
  await table.place({ slot: 1, cell: 'E3' });
  const left = await table.read();
  await page.reload();
  await expect.poll(table.read, { timeout: 15_000 }).toEqual(left);
  expect(await storedHeads(page)).toMatchObject([{ moveCount: 2 }]);
});
