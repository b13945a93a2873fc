import { takeTurn } from './harvest-hallow-support';
import { button, createRoom, faultyLine, roomStatus, takeSeat, test } from './online-support';
import { boardOn } from './royal-showdown-board';
import { expect } from './support';

test('a chess move made offline shows as unsent, with the mover’s clock running @desktop', async ({
  arcade,
  newDevice,
}) => {
  const [ada, bo] = [await newDevice(arcade.url(0)), await newDevice(arcade.url(0))];
  const line = await faultyLine(ada);
  const code = await createRoom(ada, 'royal-showdown', 'Ada');
  await button(ada, 'White').click();
  await button(ada, '15+10').click();
  await bo.goto(`#/room/${code}`);
  await takeSeat(bo, 'Bo');
  await button(ada, 'Start the game').click();
  const [white, black] = [boardOn(ada, false), boardOn(bo, false)];
  await white.play('e2e4');
  await black.expectPieces('wp e4');
  await black.play('e7e5');
  await white.expectPieces('bp e5');

  await line.cut();
  await expect(roomStatus(ada)).toHaveText('Reconnecting…');
  await white.play('g1f3');
  const notice = await ada.getByText('Your move is not sent yet').boundingBox();
  expect(notice.y + notice.height).toBeLessThanOrEqual((await white.element.boundingBox()).y);
  await white.expectPieces('wn g1');
  const [mine, theirs] = [await white.clock('White').textContent(), await white.clock('Black').textContent()];
  await expect(white.clock('White')).not.toHaveText(mine);
  await expect(white.clock('Black')).toHaveText(theirs);
  line.mend();
  await black.expectPieces('wn f3');
});

test('Confirm pressed twice offline places one worker @desktop', async ({ arcade, newDevice }) => {
  const page = await newDevice(arcade.url(0));
  const line = await faultyLine(page);
  await createRoom(page, 'harvest-hallow', 'Ada');
  await button(page, /^Add a bot/).click();
  await page.getByRole('dialog').locator('[data-focus-first]').first().click();
  await button(page, 'Start the game').click();
  const myTurn = page.getByRole('heading', { name: /^Your turn: worker/ });
  while (!(await myTurn.isVisible())) {
    await expect(page.getByRole('dialog').or(myTurn).first()).toBeVisible();
    if (await page.getByRole('dialog').isVisible()) await takeTurn(page, (target) => target.click());
  }

  await line.cut();
  await button(page.getByRole('list', { name: 'Village' }), /Gives .*\. Take (the whole|\d \w+\.)/)
    .first()
    .click();
  await button(page, 'Confirm').click();
  await expect(page.getByText('Your move is not sent yet')).toBeVisible();
  await button(page, 'Confirm').dispatchEvent('click');
  line.sent.length = 0;
  line.mend();
  await expect(myTurn).toContainText('worker 2');
  await expect(page.getByText('Your move is not sent yet')).toHaveCount(0);
  // A second press would go out as soon as the first was answered. A move that is sent again is the same text.
  const moves = line.sent.flatMap((message) => /\["move".*/.exec(message) ?? []);
  expect(new Set(moves).size).toBe(1);
});

test('a seat that is granted after its player has left the page does not pull them back @desktop', async ({
  arcade,
  newDevice,
}) => {
  const page = await newDevice(arcade.url(0));
  let answer;
  const held = new Promise((resolve) => (answer = resolve));
  await page.route('**/api/quick*', (route) => answer(() => route.continue()));
  await page.goto('#/harvest-hallow/online');
  await button(page, 'Two clans').click();
  const release = await held;

  await page.goto('#/harvest-hallow');
  await expect(button(page, 'Set the table')).toBeVisible();
  await release();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('two');
  await expect(page).toHaveURL(/#\/harvest-hallow$/);
});
