import {
  affordableBuildings,
  button,
  gameAt,
  headline,
  myTurnIn,
  playOn,
  sign,
} from './harvest-hallow-support';
import {
  centreOf,
  countDrawCalls,
  expect,
  expectAccessible,
  expectReady,
  expectStored,
  fingerOn,
  openRecord,
  passFrames,
  styled,
  test,
} from './support';

const pressFor = (hasTouch) => (target) => (hasTouch ? target.tap() : target.click());
const myClan = (page) => button(page, /You: /);

async function pressByKeys(page, target) {
  const hasFocus = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 80 && !(await hasFocus()); presses++) await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press('Enter');
}

async function logLines(page) {
  await button(page, 'Log').click();
  const lines = await page.getByRole('dialog').getByRole('listitem').allTextContents();
  await button(page, 'Close').click();
  return lines;
}

test('a newcomer plays the tutorial and the rest of its game, with a reload in the middle @phone', async ({
  page,
  hasTouch,
}) => {
  test.slow();
  const press = pressFor(hasTouch);
  const coach = page.getByRole('complementary', { name: 'Tutorial' });
  await page.goto('#/harvest-hallow');
  await press(button(page, /^Play/));
  await playOn(page, press, 0);

  await press(button(coach, 'Next'));
  await press(sign(page, 'Timber Trail'));
  await expect(coach).toContainText('Nothing happens until you confirm');
  await press(button(page, 'Confirm'));
  await expect(coach).toContainText('Now build');
  await affordableBuildings(page, press);
  await press(button(page, /^Stone Pit.*Pay 4 Wood/));
  await press(button(page, 'Confirm'));
  await expect(myClan(page)).toHaveAccessibleName(/1 buildings/);
  await expect(headline(page)).toContainText('worker 3');
  await playOn(page, press, 1);
  await press(button(coach, 'Next'));
  await press(button(coach, 'Play on'));

  await playOn(page, press, 5);
  const clanBefore = await myClan(page).getAttribute('aria-label');
  const logBefore = await logLines(page);
  await page.reload();
  await expect(myClan(page)).toHaveAccessibleName(clanBefore);
  expect(await logLines(page)).toEqual(logBefore);

  expect(await playOn(page, press)).toBe(10);
  const results = page.getByRole('dialog');
  await expect(results).toContainText('Winter has come');
  await expect(results.getByRole('img', { name: /^Points by round/ })).toBeVisible();
  const [total, ...sources] = (await results.locator('tbody td:nth-child(2)').allTextContents())
    .map(Number)
    .reverse();
  expect(sources.reduce((sum, points) => sum + points)).toBe(total);
  await expectAccessible(page);
});

test('people at one screen see only their own goals, and pass the device for nothing else @desktop', async ({
  page,
}) => {
  await page.goto('#/harvest-hallow');
  await button(page, 'Set the table').click();
  await button(page, '2 clans').click();
  await button(page.getByRole('group', { name: 'Seat 2' }), 'Person').click();
  await page.getByLabel('Seat 2').getByRole('textbox').fill('<b>Åsa</b>');
  await page.getByLabel('Seed').fill('first-autumn-177');
  await button(page, 'Start the game').click();

  const kept = [];
  for (const name of ['Player 1', '<b>Åsa</b>']) {
    await expect(page.getByRole('dialog')).toHaveAccessibleName(`Pass to ${name}`);
    await expect(page.getByRole('group', { name: 'Goals' })).toHaveCount(0);
    await button(page, 'Show my goal').click();
    const goal = page.getByRole('group', { name: 'Goals' }).getByRole('button').first();
    kept.push(await goal.locator('b').first().textContent());
    await goal.click();
  }
  await button(page, 'To the village').click();
  await sign(page, 'Forage Grove').click();
  await button(page, 'Confirm').click();
  await expect(headline(page)).toHaveText('<b>Åsa</b>: worker 1 of 3');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'So far' })).toContainText('Forage Grove');
  for (const goal of kept) await expect(page.locator('body')).not.toContainText(goal);

  await button(page, 'Goal').click();
  await button(page, 'Show my goal').click();
  await expect(page.getByRole('dialog')).toContainText(kept[1]);
  await expect(page.locator('body')).not.toContainText(kept[0]);
});

test.describe('at double size', () => {
  test.use({ settings: { uiScale: 2 } });

  test('a placement can be changed until it is confirmed, by keyboard too @desktop', async ({ page }) => {
    const record = gameAt(3, 'keys', (state) => myTurnIn(1)(state) && state.workers.length > 0);
    await openRecord(page, record);
    const placement = page.getByRole('region', { name: 'Placement' });
    const before = await myClan(page).getAttribute('aria-label');

    const cutShort = await page
      .locator(
        `${styled('clan')}, ${styled('cardTitle')} > *, ${styled('cardCost')}, [data-coach=events] span`,
      )
      .evaluateAll((all) =>
        all
          .filter((part) => part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 0)
          .map((part) => part.textContent),
      );
    expect(cutShort).toEqual([]);

    await page
      .locator(`${styled('sign')}[data-taken]`)
      .first()
      .hover();
    await expect(page.getByRole('tooltip')).toContainText(/until the round ends/);

    await pressByKeys(page, sign(page, 'Acorn Market'));
    await pressByKeys(page, button(placement, 'Buy Herbs'));
    await expect(placement).toContainText('Pay');
    await page.keyboard.press('Escape');
    await expect(placement).toHaveCount(0);
    await expect(myClan(page)).toHaveAccessibleName(before);
    await expectAccessible(page);

    await pressByKeys(page, sign(page, 'Toll Bridge'));
    await expect(button(placement, 'Confirm')).toBeFocused();
    await expectStored(page, record.moves.length);
    await page.keyboard.press('Enter');
    await expect(sign(page, 'Toll Bridge')).toHaveAccessibleName(/have the Toll Bridge/);
  });
});

test('the village turns under a finger and resets, and the list chooses a place @phone', async ({ page }) => {
  await openRecord(page, gameAt(4, 'list', myTurnIn(1)));
  const bridge = sign(page, 'Toll Bridge');
  await expect(bridge).toBeVisible();
  const home = await centreOf(bridge);
  const finger = await fingerOn(page);
  await finger.down({ x: 20, y: 450 });
  for (const x of [60, 110, 160]) await finger.move({ x, y: 450 });
  await finger.up();
  await expect.poll(() => centreOf(bridge)).not.toEqual(home);
  await expect(page.getByRole('region', { name: 'Placement' })).toHaveCount(0);
  await expectReady(page);
  await button(page, 'Reset the view').tap();
  await expect.poll(() => centreOf(bridge)).toEqual(home);

  await button(page, 'Places').tap();
  await button(page.getByRole('dialog'), /^Village Green/).tap();
  await button(page.getByRole('group', { name: 'Goods' }), 'Stone').tap();
  await button(page, 'Confirm').tap();
  await expect(headline(page)).toContainText('worker 2');
  expect(await logLines(page)).toContainEqual(expect.stringContaining('at the Village Green'));
});

test('a new round’s notice has that round behind it, and the rules open offline @desktop', async ({
  page,
  context,
}) => {
  await openRecord(
    page,
    gameAt(2, 'dawn', (state) => myTurnIn(1)(state) && state.workers.length >= 4),
  );
  await button(page.getByRole('list', { name: 'Village' }), /Gives .*\. Take (the whole|\d \w+\.$)/)
    .first()
    .click();
  await button(page, 'Confirm').click();
  await expect(button(page, /To the village/i)).toBeVisible();
  await expect(page.locator('[aria-label="Round 2 of 6"]')).toBeVisible();

  await button(page, /To the village/i).click();
  await context.setOffline(true);
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toContainText('Workshops');
});

test.describe('with full motion', () => {
  test.use({ settings: { motion: 'full' } });

  test('a full village takes at most 60 draw calls, and rests when left alone @phone', async ({ page }) => {
    const drawCalls = await countDrawCalls(page);
    await openRecord(page, gameAt(4, 'crowded', myTurnIn(6), { festival: true }));
    await sign(page, 'Village Green').tap();
    await button(page.getByRole('group', { name: 'Goods' }), 'Stone').tap();
    await button(page, 'Confirm').tap();
    await expect(headline(page)).toContainText('worker 2');

    const isResting = async () => {
      const frames = (await drawCalls()).length;
      await passFrames(page, 10);
      return (await drawCalls()).length === frames;
    };
    await expect.poll(isResting).toBe(true);
    const busiest = Math.max(...(await drawCalls()));
    test.info().annotations.push({ type: 'draw calls', description: String(busiest) });
    expect(busiest).toBeGreaterThan(12);
    expect(busiest).toBeLessThanOrEqual(60);
  });
});
