import { button, pourAt, skipPour } from './pour-decisions-support';
import { expect, holdRequests, test } from './support';

const SCREENS = /\/assets\/screens-[^/]*\.js$/;

test('the later screens arrive by themselves, and then open offline @phone', async ({ page, context }) => {
  const pending = new Set();
  page.on('request', (request) => pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  const fetched = page.waitForEvent('requestfinished', (request) => SCREENS.test(request.url()));
  await page.goto('#/pour-decisions/new');
  await fetched;
  // Their other parts may still be on the way.
  await expect.poll(() => [...pending].filter((request) => request.url().includes('/assets/'))).toEqual([]);
  await context.setOffline(true);
  await button(page, 'Deck').tap();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Your 20 vials');
});

test('a download that stalls says so, and the screen opens when it arrives @phone', async ({ page }) => {
  const release = await holdRequests(page, SCREENS);
  await page.goto('#/pour-decisions/new');
  await button(page, 'Deck').tap();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('This is slow to load');
  await expect(page.getByRole('dialog')).toContainText('Check your connection');
  release();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Your 20 vials');
});

test.describe('when they cannot be fetched', () => {
  test.use({ allowErrors: true });

  test('a panel says so, the round goes on, and Try again brings it @phone', async ({ page }) => {
    await page.route(SCREENS, (route) => route.abort());
    await page.goto('#/pour-decisions/new');
    await button(page, 'Deck').tap();
    await expect(page.getByRole('dialog')).toHaveAccessibleName('This could not be loaded');
    await button(page, 'Close').tap();
    await expect(button(page, 'Pour 4 left')).toBeVisible();

    await button(page, 'Deck').tap();
    await page.unroute(SCREENS);
    await Promise.all([page.waitForEvent('load'), button(page, 'Try again').tap()]);
    await button(page, 'Deck').tap();
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Your 20 vials');
  });

  test('Save GIF blames the connection, and shows no address @phone', async ({ page }) => {
    await page.route(/\/assets\/clip-[^/]*\.js$/, (route) => route.abort());
    await page.goto('#/pour-decisions/puzzles/1');
    await pourAt(page, true, 56);
    await skipPour(page);
    await button(page, 'Save GIF').tap();
    const refusal = page.getByText(/^The clip could not be made/).first();
    await refusal.waitFor();
    expect(await refusal.textContent()).toBe('The clip could not be made. The connection was lost.');
  });
});
