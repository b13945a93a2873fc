import { button } from './online-support';
import { boardOn } from './royal-showdown-board';
import { expect, holdRequests, test } from './support';

test.use({ allowErrors: true });

const PARTS = [
  { name: 'a page of the arcade', path: '#/profile', script: /ProfilePage-.*\.js/ },
  { name: 'a page of a game', path: '#/stacksmith/library', script: /LibraryPage-.*\.js/ },
  { name: 'the pause menu', path: '#/royal-showdown/new', script: /PauseMenu-.*\.js/, opener: 'Pause' },
];

test('Try again answers on a connection that has stalled @desktop', async ({ page }) => {
  const [{ path, script }] = PARTS;
  await page.route(script, (route) => route.abort());
  await page.goto(path);
  await holdRequests(page, ({ pathname }) => pathname.endsWith('/'));
  await button(page, 'Try again').click();
  await expect(page.getByText('There is still no connection.').first()).toBeVisible({ timeout: 20_000 });
});

for (const { name, path, script, opener } of PARTS) {
  test(`${name} that cannot be fetched says so, and Try again waits for a connection @desktop`, async ({
    page,
    context,
  }) => {
    await page.route(script, (route) => route.abort());
    await page.goto(path);
    if (opener) await button(page, opener).click();
    const problem = page.getByText('Check your connection. Nothing that you have played is lost.');
    await expect(problem).toBeVisible();

    await context.setOffline(true);
    await button(page, 'Try again').click();
    await expect(page.getByText('There is still no connection.').first()).toBeVisible();

    await context.setOffline(false);
    await page.unroute(script);
    await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
    if (opener) await button(page, opener).click();
    await expect(page.getByRole('heading').first()).toBeVisible();
    await expect(problem).toBeHidden();
  });
}

test('a bot that is first needed offline says so, and moves when the connection is back @desktop', async ({
  page,
  context,
}) => {
  const board = boardOn(page, false);
  const script = /\/worker-.*\.js/;
  await context.route(script, (route) => route.abort());
  await page.goto('#/royal-showdown');
  await board.choose('Play Pip');
  await board.play('e2e4');
  await expect(page.getByText('It will move when the connection is back.')).toBeVisible();
  await board.expectPieces('wp e4');

  await context.unroute(script);
  await expect(board.element).toHaveAttribute('data-fen', / w KQkq \S+ \d 2$/);
});
