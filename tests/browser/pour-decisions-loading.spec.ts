import { button } from './pour-decisions-support';
import { expect, test } from './support';

const SCREENS = /\/assets\/screens-[^/]*\.js$/;

test('the later screens arrive by themselves, and then open offline @phone', async ({ page, context }) => {
  const fetched = page.waitForEvent('requestfinished', (request) => SCREENS.test(request.url()));
  await page.goto('#/pour-decisions/new');
  await fetched;
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await button(page, 'Deck').tap();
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
});
