import { Chess } from 'chess.js';
import packed from '../../src/games/royal-showdown/puzzles/library.json' with { type: 'json' };
import { boardOn } from './royal-showdown-board';
import { TRAINING_PAGES } from './royal-showdown-pages';
import { expect, expectAccessible, test } from './support';

const HOME = '#/royal-showdown';
const link = (page, name) => page.getByRole('link', { name });
const heading = (page, name) => page.getByRole('heading', { name });

test('an imported puzzle is missed, refuted, hinted at and solved @phone', async ({ page, hasTouch }) => {
  const board = boardOn(page, hasTouch);
  const rows = [
    'own01,q4k2/6pp/8/3N4/8/8/PP4PP/6K1 b - - 0 30,f8e8 d5c7 e8d7 c7a8,1200,80,90,100,madeUp,,',
    'bad01,q4k2/6pp/8/3N4/8/8/PP4PP/6K1 b - - 0 30,f8e8 d5d6,1200,80,90,100,madeUp,,',
  ];
  await page.goto(HOME);
  await link(page, /^Puzzles/).tap();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'lichess.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\r\n')) });
  await expect(page.getByRole('dialog')).toContainText('1 puzzle added. 1 row left out:Row 2, "bad01"');
  await board.choose('OK');
  await expect(page.getByText(`${(packed.length + 1).toLocaleString('en')} to solve`)).toBeVisible();
  await expectAccessible(page);

  await page.goto(`${HOME}/puzzles/theme/madeUp`);
  await board.expectPieces('bk e8');
  await board.play('a2a3');
  await expect(page.getByText(/Qxd5/).first()).toBeVisible();
  await board.choose('Try again');
  await board.choose('Hint');
  await expectAccessible(page);
  await board.play('d5c7');
  await board.expectPieces('bk d7');
  await board.play('c7a8');
  await expect(heading(page, 'Solved!')).toBeVisible();
  await expect(page.getByText(/^Your rating: −\d+, as only a first try counts/)).toBeVisible();
});

test('a reviewed blunder is due on the front page, and any good move answers it @desktop', async ({
  page,
}) => {
  const board = boardOn(page, false);
  const pgn = '[White "Ada"] [FEN "4k3/pp5r/8/3r4/8/2N1N3/PPP5/4K3 w - - 0 30"] 30. Ned1 *';
  await page.goto(`${HOME}/review?${new URLSearchParams({ pgn })}`);
  await page
    .getByRole('group', { name: 'Which side were you?' })
    .getByRole('button', { name: 'White' })
    .click();
  await page.goto(HOME);
  await link(page, 'Mistakes 1 due').click();
  await expect(page.getByText('You played Ned1 here.')).toBeVisible();
  await board.play('e3d5');
  await expect(heading(page, 'Solved!')).toBeVisible();
  await board.choose('Done');
  await expect(page.getByText(/Nothing is due/)).toBeVisible();
  await expect(link(page, 'Puzzles: Endgame')).toBeVisible();
  await expectAccessible(page);
});

test('a lesson is finished, and the next is offered @phone', async ({ page, hasTouch }) => {
  const board = boardOn(page, hasTouch);
  await page.goto(`${HOME}/learn`);
  await link(page, 'Start: The rook').tap();
  await board.play('e2e7 e7b7');
  await board.choose('Next');
  await board.play('c2c7 c7g7 g7g2');
  await expect(heading(page, 'Lesson done!')).toBeVisible();
  await expect(page.getByText(/^The pieces: 1 of \d$/)).toBeVisible();
  await expectAccessible(page);
  await page.goto(HOME);
  await expect(link(page, 'Learn The bishop')).toBeVisible();
});

test('the coach stops a blunder, and its game is not rated @desktop', async ({ page }) => {
  const board = boardOn(page, false);
  await page.goto(HOME);
  await board.choose('Choose an opponent');
  await page.getByRole('button', { name: /^Level 8,/ }).click();
  await page.getByRole('switch', { name: /^Coach/ }).click();
  await board.choose('Play');
  await board.play('e2e4');
  await board.expectPieces('wp e4');
  await expect(board.status).toHaveText('Your turn');
  await board.play('f1a6');
  await expect(page.getByRole('group', { name: /^It loses a bishop/ })).toBeVisible();
  await board.choose('Think again');
  await board.expectPieces('wb f1');
  await board.choose('Resign');
  await board.choose('Resign');
  await expect(page.getByText('Not rated, as a hint or the coach helped.')).toBeVisible();
});

test('a position is set up, and analysed in three lines as it is played @desktop', async ({ page }) => {
  const board = boardOn(page, false);
  await page.goto(HOME);
  await board.choose('Analyse');
  await board.choose('New');
  await link(page, 'Set up a position').click();
  await board.choose('Clear');
  await board.choose('Analyse');
  await expect(page.getByText(/the white king is missing/).first()).toBeVisible();
  for (const [piece, square] of [
    ['white king', 'e6'],
    ['black king', 'e8'],
    ['white rook', 'a1'],
  ]) {
    await board.choose(piece);
    await board.pick(square);
    await page.reload();
    await expect(page.locator('[data-fen]')).toHaveAttribute('data-fen', /^[^ ]*4K3/);
  }
  await board.choose('Analyse');
  const lines = page.getByRole('region', { name: 'Engine' }).getByRole('button');
  await expect(lines).toHaveText([/^#1 1\. Ra8#$/, /./, /./]);
  await board.play('a1b1');
  await expect(lines.first()).toContainText('1… K');
  await board.choose('Delete move');
  await board.play('a1a8');
  await expect(page.getByRole('region', { name: 'Engine' })).toContainText('White wins by checkmate, 1–0');

  await page.goBack();
  await page.locator('[data-square=a1]').dragTo(page.locator('[data-square=h1]'));
  await expect(page.locator('[data-fen]')).toHaveAttribute('data-fen', /^4k3\/8\/4K3\/8\/8\/8\/8\/7R w/);

  await board.choose('Analyse');
  await board.choose('New');
  await page.getByLabel('Paste a position as FEN').fill('8/8/8/8/8/8/8/K7 w - - 0 1');
  await board.choose('Open');
  await expect(page.getByText(/the black king is missing/)).toBeVisible();
  await page.getByLabel('Paste a position as FEN').fill(' 6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1 ');
  await board.choose('Open');
  await expect(lines.first()).toHaveText('#1 1. Rb8#');
});

test('a reload keeps the rated puzzle and its hint @desktop', async ({ page }) => {
  const board = boardOn(page, false);
  const hintedFens = () =>
    page.evaluate(() => JSON.parse(localStorage['pentacade:royal-showdown:hinted']).fens);
  await page.goto(`${HOME}/puzzles/rated`);
  await board.choose('Solution');
  await board.choose('Next');
  await board.choose('Hint');
  const [fen] = await hintedFens();

  await page.reload();
  await expect(page.getByRole('button', { name: 'Hint' })).toBeVisible();
  expect(await hintedFens()).toEqual([fen]);
  await board.choose('Solution');
  const target = await link(page, 'Analyse').getAttribute('href');
  expect(new URLSearchParams(target.split('?')[1]).get('pgn')).toContain(fen);
});

test('a wrong move in a lesson is answered on the board @phone', async ({ page, hasTouch }) => {
  const board = boardOn(page, hasTouch);
  await page.goto(`${HOME}/learn/escape`);
  await board.play('e1d1');
  await board.choose('Next');
  await board.play('d3b1');
  await expect(page.getByText('Black answers Rxb1#.')).toBeVisible();
  await board.expectPieces('br b1');
  await board.choose('Try again');
  await board.expectPieces('wb d3');
});

test('five puzzles end in a score @phone', async ({ page, hasTouch }) => {
  const board = boardOn(page, hasTouch);
  await board.start({ short: true });
  for (let puzzle = 1; puzzle <= 5; puzzle++) {
    await board.choose('Give up this one');
    if (puzzle === 1) await expect(heading(page, 'The solution')).toBeVisible();
    if (puzzle < 5) await board.choose('Next puzzle');
  }
  await expect(page.getByRole('dialog', { name: 'Five puzzles' })).toContainText('0 of 1,000 points');
});

test('a miss in five puzzles is answered on the board, and taken back @phone', async ({ page, hasTouch }) => {
  const board = boardOn(page, hasTouch);
  await page.goto(`${HOME}/new?short=true&seed=miss`);
  await expect(board.element).toHaveAttribute('data-fen', / w /);
  const fen = await board.element.getAttribute('data-fen');
  const miss = new Chess(fen).moves({ verbose: true }).find(({ san }) => /^K[a-h]\d$/.test(san));
  await board.play(miss.lan);
  await expect(heading(page, `Not ${miss.san}`)).toBeVisible();
  const replies = new Chess(miss.after).moves({ verbose: true }).map(({ after }) => after);
  await expect.poll(async () => replies.includes(await board.element.getAttribute('data-fen'))).toBe(true);
  await board.choose('Try again');
  await expect(board.element).toHaveAttribute('data-fen', fen);
  await expect(page.getByText('Worth 50 points')).toBeVisible();
});

test('a spoilt ending is pointed out, and tried again from before the fault @phone', async ({
  page,
  hasTouch,
}) => {
  const board = boardOn(page, hasTouch);
  await page.goto(`${HOME}/learn/square`);
  await board.play('h1h2');
  await expect(page.getByText(/After Kh2, Black can hold a draw/)).toBeVisible();
  await expect(page.locator('[data-piece="bk f4"]')).toHaveCount(0);
  await board.play('a4a5');
  await board.expectPieces('wp a5');
  await board.choose('Try again');
  await board.expectPieces('wk h1', 'wp a4');
  await expect(heading(page, 'Your move')).toBeVisible();
});

test('a phone asks in a dialog whose mistakes to keep, and then lists them @phone', async ({
  page,
  hasTouch,
}) => {
  const board = boardOn(page, hasTouch);
  await page.goto(HOME);
  await expect(link(page, /^Puzzles/)).toBeVisible();
  await expect(link(page, /^Mistakes/)).toHaveCount(0);
  await page.goto(`${HOME}/review?${new URLSearchParams({ pgn: '1. f3 e5 2. g4 Qh4#' })}`);
  await board.choose('Keep my mistakes');
  await page.getByRole('dialog').getByRole('button', { name: 'White' }).tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto(HOME);
  await expect(link(page, 'Mistakes 1 due')).toBeVisible();
});

test('a streak counts a solved puzzle as a new best, and says when it is over @desktop', async ({ page }) => {
  const board = boardOn(page, false);
  await page.goto(`${HOME}/puzzles/streak`);
  await board.choose('Give up');
  await expect(page.getByText('Streak over at 0', { exact: true })).toBeVisible();
  const target = await link(page, 'Analyse').getAttribute('href');
  const solution = new Chess();
  solution.loadPgn(new URLSearchParams(target.split('?')[1]).get('pgn').replaceAll('] ', ']\n'));

  // A first streak always opens with the same puzzle.
  await page.evaluate(() => localStorage.removeItem('pentacade:royal-showdown:streak'));
  await page.reload();
  for (const [index, { from, to, after }] of solution.history({ verbose: true }).entries()) {
    if (index % 2 === 1) await board.play(from + to);
    else await expect(board.element).toHaveAttribute('data-fen', new RegExp(`^${after.split(' ')[0]} `));
  }
  await expect(page.getByText('1 in a row: new best!')).toBeVisible();
  await board.choose('Next');
  await expect(board.button('Give up')).toBeVisible();
  const opening = await board.element.getAttribute('data-fen');
  await expect(board.element).not.toHaveAttribute('data-fen', opening);
  const position = new Chess(await board.element.getAttribute('data-fen'));
  await board.play(position.moves({ verbose: true }).find(({ san }) => /^[a-h]\d$/.test(san)).lan);
  await expect(page.getByText('Streak over at 1: new best!')).toBeVisible();
  await expect(board.button('Try again')).toHaveCount(0);
  await board.choose('New streak');
  await expect(page.getByText('0 in a row', { exact: true })).toBeVisible();
});

test('every training page is accessible @desktop', async ({ page }) => {
  for (const { route, loaded } of TRAINING_PAGES) {
    await page.goto(`#${route}`);
    await expect(loaded(page)).toBeVisible();
    await expectAccessible(page);
  }
});

test('a first loss leaves a beginner unrated, with one button in gold @desktop', async ({ page }) => {
  const board = boardOn(page, false);
  await page.goto(HOME);
  await page.getByRole('button', { name: /^Play Pip/ }).click();
  await board.play('e2e4');
  await expect(board.element).toHaveAttribute('data-fen', / w KQkq \S+ \d+ 2$/);
  await board.choose('Resign');
  await board.choose('Resign');
  await expect(page.getByText('Your first win or draw earns a club rating.')).toBeVisible();
  await expect(page.getByRole('dialog').locator('.button-primary')).toHaveText(['Rematch']);
  await page.goto(`${HOME}/ratings`);
  await expect(page.getByRole('region', { name: 'Club rating' })).toContainText('Unrated after 1 game');
  await expectAccessible(page);
});
