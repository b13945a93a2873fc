// A phone on its side has the least room.
import { dayOf } from '../../src/engine/career/days';
import { matchAfter } from '../royal-showdown/support';
import { recordFor } from '../support/records';
import { boardOn, evenClocks } from './royal-showdown-board';
import { expect, holdRequests, openOwnRecord, test } from './support';

test.use({ viewport: { width: 640, height: 360 } });

const WHOLE = { ratio: 0.99 };
const spillOf = (locator) => locator.evaluate((element) => element.scrollWidth - element.clientWidth);

test('the choices before a game are in sight, and so is the rating after it @phone', async ({ page }) => {
  const board = boardOn(page, true);
  await page.goto('#/royal-showdown');
  await board.choose('Clock and players: No clock');
  await expect(page.getByLabel('White', { exact: true })).toBeInViewport(WHOLE);
  await board.choose('Done');
  await board.choose('Choose an opponent');
  await expect(page.getByRole('switch', { name: /^Coach/ })).toBeInViewport(WHOLE);
  await expect(page.getByRole('button', { name: /^Echo/ })).toBeInViewport(WHOLE);
  await board.choose('Close');

  const players = [{ name: 'You' }, { name: 'Pip', bot: 'level-1' }];
  await openOwnRecord(page, recordFor(matchAfter('e4 e5 Bc4 Nc6 Qh5 Nf6'), { players }));
  await board.play('h5f7');
  await expect(page.getByRole('dialog')).toContainText('Miniature');
  await expect(page.getByText(/^Club rating/)).toBeInViewport(WHOLE);
  await expect(page.getByText(/^Club rating/)).toHaveText(/^Club rating \d+ so far/);
});

test('a low clock, a long move, the engine and the targets each keep to their place @phone', async ({
  page,
}) => {
  const board = boardOn(page, true);
  await page.clock.setFixedTime(0);
  await board.start({ fen: 'r3k3/8/8/8/8/8/8/R3K3 w Qq - 0 1', clocks: evenClocks(8) });
  await board.play('e1c1 e8e7');
  const castling = await board.button('O-O-O').boundingBox();
  await expect(board.button('Ke7')).toHaveJSProperty('offsetHeight', Math.round(castling.height));
  expect(await spillOf(board.clock('White'))).toBe(0);

  const release = await holdRequests(page, '**/worker-*');
  await page.goto('#/royal-showdown');
  await board.choose('Analyse');
  await expect(page.getByRole('region', { name: 'Engine' })).toHaveText('Thinking…');
  release();

  await page.goto(`#/royal-showdown/new?short=true&seed=five-${dayOf()}`);
  const targets = await page.locator('[data-game-frame] > p').boundingBox();
  const { x, width } = await board.element.boundingBox();
  expect(targets.x).toBeGreaterThan(x + width);
});
