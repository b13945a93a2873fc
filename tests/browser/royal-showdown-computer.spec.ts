import { gzipSync } from 'node:zlib';
import { boardOn } from './royal-showdown-board';
import { expect, expectAccessible, test } from './support';

const WORKER_BYTES = 60_000;

const enginesOf = (page) => page.workers().filter((worker) => !worker.url().includes('save-worker'));

async function challenge(page, board, fen, level) {
  await page.goto(`#/royal-showdown/game?${new URLSearchParams({ pgn: `[FEN "${fen}"] *` })}`);
  await board.choose('Play from here');
  await board.choose('Choose an opponent');
  await page.getByRole('button', { name: `Level ${level},` }).click();
  await board.choose('Play');
}

test('a game against the computer, with a hint and a takeback, is reviewed and tried again @phone', async ({
  page,
  hasTouch,
}) => {
  const board = boardOn(page, hasTouch);
  await challenge(page, board, '3r2k1/5ppp/8/7n/8/8/4BPPP/3R2K1 w - - 0 1', 7);
  await expect(page.getByRole('region', { name: 'Black' })).toContainText('Professor Tawny');
  expect(enginesOf(page)).toHaveLength(0);

  await board.choose('Hint');
  await expect(page.getByText('Look at your rook on d1.')).toBeVisible();
  await board.choose('Show me');
  await expect(page.getByText('Move your rook to d8: it is checkmate.')).toBeVisible();
  await expectAccessible(page);

  await board.play('d1d7');
  await board.expectPieces('br d7');
  await board.choose('Undo');
  await board.expectPieces('wr d1', 'br d8');
  await board.play('d1d7');
  await board.expectPieces('br d7');
  await board.play('e2h5');
  await expect(board.status).toHaveText(/Your turn|You are in check/);
  await board.choose('Resign');
  await board.choose('Resign');
  await expect(page.getByRole('dialog')).toContainText('Instructive.');
  await page.getByRole('link', { name: 'Review' }).click();

  await expect(page.getByRole('row', { name: 'Blunders' })).toHaveText(/Blunders10$/);
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByRole('row', { name: 'Accuracy' })).toHaveText(/^Accuracy\d\d%\d+%$/);
  await expect(page.getByRole('banner')).toContainText('1 mistake kept for practice');
  await board.choose('First mistake');
  await expect(page.getByText('1. Rd7 is a blunder')).toBeVisible();
  await expect(page.getByText('Best was')).toBeHidden();
  await expect(page.locator('[data-fault=blunder]')).toHaveCount(1);
  await expectAccessible(page);

  await board.choose('Moves');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Rd7' })).toBeVisible();
  await expect(page.getByRole('dialog')).not.toContainText('Rxd8');
  await board.choose('Close');

  await board.choose('Try again');
  await expect(page.getByText('Rxd8')).toBeHidden();
  await board.play('h2h3');
  await expect(page.getByText('Try another move.')).toBeVisible();
  await board.expectPieces('wp h2');
  await board.play('d1d8');
  await expect(page.getByText('Solved!')).toBeVisible();
  await board.choose('Back to game');
  await board.choose('Best move');
  await expect(page.getByText('Best was Rxd8#, which is checkmate.')).toBeVisible();
});

test('a premove waits for the reply, and taking back or leaving ends the search @desktop', async ({
  page,
}) => {
  const board = boardOn(page, false);
  // Held back, so that the computer is sure to be still thinking.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/worker-*', (route) => held.then(() => route.continue()));
  await challenge(page, board, '4k3/pp6/8/8/8/8/4P2P/4K3 w - - 0 1', 8);
  await board.play('e2e4 h2h4');
  await expect(page.locator('[data-mark=premove]')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-mark=premove]')).toHaveCount(0);
  await board.drag('h2', 'h3');
  release();
  await board.expectPieces('wp h3');

  const [worker] = enginesOf(page);
  const script = await (await page.request.get(worker.url())).body();
  expect(gzipSync(script).length).toBeLessThan(WORKER_BYTES);

  await expect(board.status).toHaveText('Your turn');
  await board.play('h3h4');
  await page.keyboard.press('Control+z');
  await expect.poll(() => enginesOf(page)).toHaveLength(0);
  await board.expectPieces('wp h3');
  await board.play('h3h4');
  await expect.poll(() => enginesOf(page)).toHaveLength(1);
  await board.choose('Royal Showdown menu');
  await expect.poll(() => enginesOf(page)).toHaveLength(0);
});

test('the computer opens when the player takes Black @phone', async ({ page }) => {
  const board = boardOn(page, true);
  await page.goto('#/royal-showdown');
  await board.choose('Choose an opponent');
  await expectAccessible(page);
  await board.choose('Black');
  await page.getByRole('combobox', { name: 'Clock' }).selectOption('Rapid 10+0');
  await board.choose('Play');
  await expect(board.element).toHaveAttribute('data-bottom', 'b');
  await expect(board.element).toHaveAttribute('data-fen', / b KQkq /);
  await expect(page.getByRole('region', { name: 'White' })).toContainText('Pip');
  await expect(board.clock('White')).toHaveText(/10:00/);
});

test('one tap starts a game, and an offer of a draw is answered without a move @desktop', async ({
  page,
}) => {
  const board = boardOn(page, false);
  await page.goto('#/royal-showdown');
  await board.choose('Play Pip');
  await board.choose('Offer draw');
  await expect(page.getByText('No draw, thank you.')).toBeVisible();
  await expect(board.status).toHaveText('Your turn');
});

test('a right-click cancels a drag and a premove, and a move typed early is played @desktop', async ({
  page,
}) => {
  const board = boardOn(page, false);
  const thinking = {};
  await page.route('**/worker-*', async (route) => {
    await new Promise((resolve) => (thinking.resolve = resolve));
    await route.continue();
  });
  await challenge(page, board, '6k1/5ppp/8/n7/8/8/5PPP/R5K1 w - - 0 1', 7);

  await board.square('h2').hover();
  await page.mouse.down();
  await board.square('h4').hover();
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await page.mouse.up();
  await board.expectPieces('wp h2');

  await board.play('g2g3 h2h4');
  await board.square('d4').click({ button: 'right' });
  await page.keyboard.type('Rxa');
  await expect(page.getByLabel('Type a move')).toHaveValue('Rxa');
  await expect(board.element).toHaveAttribute('data-bottom', 'w');
  await page.getByLabel('Type a move').fill('f4');
  await page.keyboard.press('Enter');
  thinking.resolve();
  await board.expectPieces('wp f4', 'wp h2');
});
