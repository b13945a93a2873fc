import { button, gameAt, myTurnIn } from './harvest-hallow-support';
import { expect, expectAccessible, openRecord, test } from './support';

const isOver = ({ phase }) => phase === 'over';

async function withTargetsMet(page, scenarios) {
  await page.addInitScript(
    (text) => localStorage.setItem('pentacade:harvest-hallow:progress', text),
    JSON.stringify({ scenarios }),
  );
}

test('coming first in a scenario is not called a win if its target was missed @desktop', async ({ page }) => {
  await openRecord(page, gameAt(2, 'first', isOver, { scenario: 3 }));
  await expect(page.getByRole('dialog')).toHaveAccessibleName('First, but short of the target');
  await expect(page.getByRole('dialog')).toContainText(
    /Target missed: Be first to 2 prizes\. You had [01]\./,
  );
  await expectAccessible(page);
});

test('a target that is met from second place is a success @desktop', async ({ page }) => {
  await openRecord(page, gameAt(2, 'second-1', isOver, { scenario: 1 }));
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Target met, in 2nd place');
});

test('the last scenario leads to one that was skipped @desktop', async ({ page }) => {
  await withTargetsMet(page, [1, 2, 4, 10]);
  await openRecord(page, gameAt(3, 'won-1', isOver, { scenario: 10 }));
  await expect(page.getByRole('dialog')).toHaveAccessibleName('You win!');
  await expect(button(page, 'Next: The Prize Table')).toBeVisible();
});

test('the tenth target completes the campaign @desktop', async ({ page }) => {
  await withTargetsMet(page, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  await openRecord(page, gameAt(3, 'won-1', isOver, { scenario: 10 }));
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Campaign complete!');
  await expect(button(page, /^Next/)).toHaveCount(0);
});

test('a target of winning shows the player’s place @desktop', async ({ page }) => {
  await openRecord(page, gameAt(3, 'won-1', myTurnIn(4), { scenario: 10 }));
  await expect(page.getByText(/^Now (1st|2nd|3rd)$/)).toBeVisible();
});
