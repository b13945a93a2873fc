import { startArcade } from '../server/arcade';
import { createDatabase } from '../server/databases';
import { takeTurn } from './harvest-hallow-support';
import {
  button,
  createRoom,
  faultyLine,
  ONE_SERVER,
  PHONE,
  roomStatus,
  takeSeat,
  test,
  TWO_SERVERS,
} from './online-support';
import { boardOn } from './royal-showdown-board';
import { expect, expectAccessible, holdRequests, styled } from './support';

const NAME = '<img src=x>Åsa';

/** Plays moves such as "e2e4 e7e5" on alternate boards, each once it has seen the one before. */
async function alternate([mover, waiter], moves) {
  const [move, ...rest] = moves.split(' ');
  const before = await mover.element.getAttribute('data-fen');
  await mover.play(move);
  await expect(waiter.element).not.toHaveAttribute('data-fen', before);
  if (rest.length > 0) await alternate([waiter, mover], rest.join(' '));
}

for (const hosting of [ONE_SERVER, ...TWO_SERVERS]) {
  test.describe(hosting.title, () => {
    test.use({ hosting });

    test('a desktop and a phone play chess to a mate, through a reload and a restart @desktop', async ({
      arcade,
      newDevice,
    }) => {
      const [ada, asa] = [await newDevice(arcade.url(0)), await newDevice(arcade.url(1), PHONE)];
      const code = await createRoom(ada, 'royal-showdown', 'Ada');
      await button(ada, 'White').click();
      await button(ada, '15+10').click();
      await expect(ada.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
      await expectAccessible(ada);

      await asa.goto('#/online');
      await asa.getByLabel('Room code').fill(` ${code.slice(0, 2).toLowerCase()} ${code.slice(2)}`);
      await button(asa, 'Join').click();
      await button(asa, 'Just watch').tap();
      await button(asa, 'Play after all').tap();
      await takeSeat(asa, NAME);
      await expect(ada.getByRole('region', { name: 'Players' })).toContainText(NAME);
      await button(ada, 'Start the game').click();

      const [white, black] = [boardOn(ada, false), boardOn(asa, true)];
      await expect(black.element).toHaveAttribute('data-bottom', 'b');
      await alternate([white, black], 'e2e4 e7e5 a2a3');
      await expect(black.button('Hint')).toBeHidden();
      await button(ada, /Undo|Take back/).click();
      await button(asa, 'Allow').tap();
      await white.expectPieces('wp a2');

      await asa.reload();
      await black.expectPieces('wp a2', 'bp e5');
      await white.choose('Offer draw');
      await black.choose('Decline');
      await button(asa, 'Players and phrases').tap();
      await button(asa, 'Good luck!').tap();
      await expect(ada.getByRole('status').getByText('Good luck!')).toContainText(NAME);

      await arcade.restart(async () => {
        await expect(roomStatus(ada)).toHaveText('Reconnecting…');
        await white.play('f1c4');
      });
      await black.expectPieces('wb c4');
      await expect(black.clock('White')).toContainText(/1[45]:/);
      await alternate([black, white], 'b8c6 d1h5 g8f6');
      await white.play('h5f7');

      await expect(ada.getByRole('dialog')).toHaveAccessibleName('You win by checkmate');
      await expect(asa.getByRole('dialog')).toHaveAccessibleName('You lose by checkmate');
      await asa.getByRole('link', { name: 'Review' }).tap();
      await asa.waitForURL(/review/);
      await button(ada.getByRole('dialog'), /^Rematch$/).click();
      await asa.getByRole('link', { name: 'Go to the room' }).tap();
      await button(asa, 'Accept the rematch').tap();
      await expect(white.element).toHaveAttribute('data-bottom', 'b');
      await button(asa, 'Abort').tap();
      await expect(ada.getByRole('dialog')).toHaveAccessibleName('Game aborted');

      await ada.goto('#/royal-showdown');
      await button(ada, 'Saved games').click();
      await expect(ada.getByRole('dialog')).toContainText(`Ada – ${NAME}`);
    });
  });
}

test('a rematch can be offered to someone whose line is cut, and the end screen keeps the score @desktop', async ({
  arcade,
  newDevice,
}) => {
  const [ada, bo] = [await newDevice(arcade.url(0)), await newDevice(arcade.url(0), PHONE)];
  const line = await faultyLine(bo);
  const code = await createRoom(ada, 'royal-showdown', 'Ada');
  await expect(button(ada, 'Invite a friend, or add a bot')).toBeDisabled();
  await button(ada, 'White').click();
  await bo.goto(`#/room/${code}`);
  await bo.getByLabel('Your name').fill('Bo');
  const letAnswer = await holdRequests(bo, /\/api\//);
  await button(bo, 'Take a seat').tap();
  await expect(button(bo, 'Take a seat')).toHaveAttribute('aria-busy', 'true');
  letAnswer();
  await button(ada, 'Start the game').click();
  const boards = [boardOn(ada, false), boardOn(bo, true)];
  await alternate(boards, 'f2f3 e7e5 g2g4');
  await boards[1].play('d8h4');
  await expect(bo.getByRole('dialog')).toContainText('checkmate');

  await line.cut();
  await expect(button(bo.getByRole('dialog'), 'Reconnecting…')).toBeDisabled();
  await button(ada.getByRole('dialog'), 'Rematch, if they come back').click();
  await expect(button(ada.getByRole('dialog'), 'Rematch offered…')).toBeVisible();
  line.mend();
  await button(bo.getByRole('dialog'), 'Accept the rematch').tap();
  await expect(boards[0].element).toHaveAttribute('data-bottom', 'b');
  await alternate(boards.toReversed(), 'e2e4 f7f6 d2d4 g7g5');
  await boards[1].play('d1h5');
  await expect(ada.getByRole('dialog')).toContainText('Against Bo: won 0, lost 2, drawn 0');
  await expect(bo.getByRole('dialog')).toContainText('Against Ada: won 2, lost 0, drawn 0');
});

test.describe('a village of three', () => {
  test.use({ hosting: TWO_SERVERS[0] ?? ONE_SERVER });

  test('is played into its second round, through a reload and a restart @desktop', async ({
    arcade,
    newDevice,
  }) => {
    const pages = await Promise.all([0, 1, 2].map((index) => newDevice(arcade.url(index), PHONE)));
    const code = await createRoom(pages[0], 'harvest-hallow', 'Ada');
    await button(pages[0], 'Owls').click();
    for (const [index, page] of pages.slice(1).entries()) {
      await page.goto(`#/room/${code}`);
      await takeSeat(page, `Guest ${index}`);
    }
    await expect(pages[0].getByRole('region', { name: 'Players' })).toContainText('3 of 4');
    await button(pages[0], 'Start the game').click();
    await expect(pages[0].getByRole('dialog')).toHaveAccessibleName('You lead the Owls');

    let placed = 0;
    while (placed < 10) {
      for (const page of pages) {
        const done = await takeTurn(page, (target) => target.tap());
        if (done !== 'placed') continue;
        placed++;
        if (placed === 3) await page.reload();
        if (placed === 7) await arcade.restart(() => expect(roomStatus(page)).toHaveText('Reconnecting…'));
      }
    }
    // On a phone only a clan's own goods are drawn, but each clan's label tells them. Each sees itself in another place.
    const clans = (page) =>
      page.locator(styled('clan')).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    await expect.poll(async () => new Set((await Promise.all(pages.map(clans))).flat()).size).toBe(3);
    expect(await clans(pages[0])).toHaveLength(3);
    for (const page of pages) await expect(page.getByText('Round 2').first()).toBeVisible();
  });
});

test('strangers meet by quick match, are watched, and one claims the win @desktop', async ({ newDevice }) => {
  const database = await createDatabase('sqlite');
  const server = await startArcade(database, {
    site: `${process.cwd()}/dist`,
    timings: { grace: 1500, botOffer: 500, blip: 500, firstMove: 600_000 },
  });
  try {
    const [ada, bo, watcher] = await Promise.all(
      [{}, PHONE, PHONE].map((device) => newDevice(server.url, device)),
    );
    for (const page of [ada, bo, watcher]) await page.goto('#/royal-showdown/online');
    await expectAccessible(bo);
    await bo.getByLabel('Your name').fill('sh1t');
    await button(bo, 'Blitz').tap();
    await expect(bo.getByLabel('Your name')).toHaveAccessibleDescription(/choose another/);
    await bo.getByLabel('Your name').fill('Bo');

    // Ada's line drops in the queue, and her seat goes to Bo. She joins the queue again by herself.
    const line = await faultyLine(ada);
    await ada.reload();
    await button(ada, 'Blitz').click();
    await expect(button(ada, 'Play with a bot')).toBeEnabled();
    await line.cut();
    const code = ada.url().split('/').at(-1);
    await expect.poll(async () => (await server.api.room(code)).players[0].presence).toBe('gone');
    await button(bo, 'Blitz').tap();
    await expect(button(bo, 'Play with a bot')).toBeVisible();
    line.mend();
    await expect(boardOn(ada).element).toBeVisible();
    const boards = [boardOn(ada, false), boardOn(bo, true)];
    const isAdaWhite = (await boards[0].element.getAttribute('data-bottom')) === 'w';
    await alternate(isAdaWhite ? boards : boards.toReversed(), isAdaWhite ? 'e2e4 e7e5 g1f3' : 'e2e4 e7e5');
    await watcher.getByRole('link', { name: /Bo.*In play.*Watch/ }).tap();
    await expect(boardOn(watcher).element).toBeVisible();
    await expect(button(watcher, 'Resign')).toHaveCount(0);

    await bo.goto('#/online');
    await expect(bo.getByRole('region', { name: 'Your games' })).toContainText('Royal Showdown · Move 2');
    await expect(roomStatus(watcher)).toContainText('Bo is away');
    await button(ada, 'Claim win').click();
    await expect(button(ada, 'Nobody is left for a rematch')).toBeVisible();
    await bo.getByRole('link', { name: /Result/ }).tap();
    await expect(bo.getByRole('dialog')).toContainText('abandoned the game');
    await button(watcher.getByRole('dialog'), 'Close').tap();
    await button(watcher, 'Show the result').tap();
    await expect(watcher.getByRole('dialog')).toContainText('abandoned the game');
  } finally {
    await server.stop();
    await database.drop();
  }
});

test.describe('on a static host', () => {
  test.use({ allowErrors: true });

  test('online play says that it needs a server @phone', async ({ page }) => {
    await page.route('**/api/**', (route) => route.fulfill({ status: 404, body: '<h1>Not found</h1>' }));
    await page.goto('#/royal-showdown');
    await button(page, 'Play online').tap();
    await expect(page.getByRole('heading')).toHaveText('Online play needs a server');
    await page.getByRole('link', { name: 'Play on this device' }).tap();
    await expect(button(page, 'Saved games')).toBeVisible();
  });
});

test('a room keeps the screen on, until it is left @desktop', async ({ arcade, newDevice }) => {
  const page = await newDevice(arcade.url(0));
  await page.addInitScript(() => {
    window.wakeLocks = 0;
    navigator.wakeLock.request = async () => {
      window.wakeLocks++;
      return { release: async () => window.wakeLocks-- };
    };
  });
  const held = () => page.evaluate(() => window.wakeLocks);
  await createRoom(page, 'royal-showdown', 'Ada');
  await expect.poll(held).toBe(1);
  await page.goto('#/');
  await expect.poll(held).toBe(0);
});
