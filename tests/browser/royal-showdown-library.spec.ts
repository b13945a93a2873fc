import { readFileSync } from 'node:fs';
import { boardOn } from './royal-showdown-board';
import { expect, expectAccessible, test } from './support';

const FILLER = '[Event "Club night"]\n[White "A"]\n[Black "B"]\n\n1. d4 d5 *\n\n';
const NOTED =
  '[White "Müller <img src=x>"]\n[Black "B"]\n\n1. e4 {<i>Best</i> by test} (1. c4 e5) e5 2. Nf3 1-0\n\n';
const BROKEN = '[White "Broken"]\n\n1. e4 e5 2. Ke3 *\n\n';

test('a big file is searched, read, exported and played on from @desktop', async ({ page, hasTouch }) => {
  const board = boardOn(page, hasTouch);
  await page.goto('#/royal-showdown/library');
  const buffer = Buffer.from(BROKEN + FILLER.repeat(3000) + NOTED, 'latin1');
  await page.locator('input[type=file]').setInputFiles({ name: 'club.pgn', mimeType: '', buffer });
  await expect(page.getByText('3,002 games', { exact: true })).toBeVisible();

  await page.getByRole('link', { name: /Broken/ }).click();
  await expect(page.getByRole('alert')).toContainText("Game 1: illegal move Ke3 at White's move 2.");
  await board.choose('Back');
  await page.getByLabel('Search').fill('muller');
  await page.getByRole('link', { name: /Müller <img src=x>/ }).click();
  await expect(page.getByText('<i>Best</i> by test')).toBeVisible();
  await board.choose('1.c4');
  await board.play('b7b6 d2d4');
  await board.choose('Step back');
  await board.choose('Delete move');
  await board.play('g8f6');
  await expectAccessible(page);

  await page.reload();
  await board.expectPieces('wp c4', 'bn f6');
  if (hasTouch) await board.choose('Moves');
  await board.choose('Export');
  const download = page.waitForEvent('download');
  await board.choose('Download PGN');
  const exported = readFileSync(await (await download).path(), 'utf8');
  expect(exported).toContain('1. e4 {<i>Best</i> by test} (1. c4 e5 (1... Nf6)) 1... e5 2. Nf3 1-0');

  await page.reload();
  await board.choose('Play from here');
  await board.choose('Two players');
  await expect(board.status).toHaveText('White’s turn');
  await board.expectPieces('wp c4', 'bn f6');
});

test('a paste or a drop opens on the front page, and a bad one says why @desktop', async ({ page }) => {
  const board = boardOn(page, false);
  const send = (type, text) =>
    page.evaluate(
      ([kind, contents]) => {
        const data = new DataTransfer();
        if (kind === 'drop') data.items.add(new File([contents], 'dropped.pgn'));
        else data.setData('text/plain', contents);
        const options = { clipboardData: data, dataTransfer: data };
        dispatchEvent(kind === 'drop' ? new DragEvent(kind, options) : new ClipboardEvent(kind, options));
      },
      [type, text],
    );
  await page.goto('#/royal-showdown');
  await expect(board.button('Two players')).toBeVisible();

  await send('drop', '[Variant "Atomic"]\n1. e4');
  await expect(page.getByRole('alert')).toHaveText(
    'dropped.pgn: Game 1: the variant Atomic is not supported.',
  );
  await board.choose('OK');
  await send('paste', '4k3/8/8/8/8/8/8/4K2R w KQ -');
  await expect(board.element).toHaveAttribute('data-fen', '4k3/8/8/8/8/8/8/4K2R w K - 0 1');

  await board.choose('Back');
  await board.choose('Remove Imported position');
  await board.choose('Remove');
  await expect(page.getByText('Imported before')).toBeHidden();
});

test('a finished game opens for review from its link @desktop', async ({ page }) => {
  const board = boardOn(page, false);
  await board.start();
  await board.play('f2f3 e7e5 g2g4 d8h4');
  await page.getByRole('link', { name: 'Review' }).click();
  await board.choose('Latest move');
  await board.expectPieces('bq h4');
  await expect(page.getByRole('group', { name: 'Moves', exact: true })).toContainText(/g4\?\?.*Qh4#0–1/);
});

test('a file in another code page names its encoding, which can be changed, and a flip is kept @phone', async ({
  page,
  hasTouch,
}) => {
  const board = boardOn(page, hasTouch);
  await page.goto('#/royal-showdown/library');
  await page.locator('input[type=file]').setInputFiles('tests/royal-showdown/files/cp1251-names.pgn');
  await expect(page.getByRole('heading', { name: /Соколов, Пётр/ })).toBeVisible();
  await board.choose('Flip');
  await page.reload();
  await expect(board.element).toHaveAttribute('data-bottom', 'b');

  await expect(page.getByText('Read as Cyrillic (windows-1251).')).toBeVisible();
  await board.choose('Change encoding');
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption('windows-1252');
  await expect(page.getByRole('list', { name: 'Preview' })).toContainText('Ñîêîëîâ');
  await board.choose('Use this encoding');
  await expect(page.getByRole('heading', { name: /Ñîêîëîâ/ })).toBeVisible();
  await board.choose('Back');
  await expect(page.getByRole('link', { name: /cp1251-names/ })).toHaveCount(1);
});
