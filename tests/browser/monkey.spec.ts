import { Rng } from '../../src/engine/core/rng';
import { rulebook } from '../../src/games/rulebook';
import { monkeyOn } from './monkey';
import { button, PHONE, test as online } from './online-support';
import { SIDE_PAGES } from './side-pages';
import { expect, storedHeads, test } from './support';

const STEPS = Number(process.env.MONKEY_STEPS ?? 60);
const STEPS_BETWEEN_CHECKS = 500;
/** A chess move is the least likely to be found by chance, at about one in a hundred taps. */
const TRIES_FOR_A_MOVE = 2000;

const saveIdOn = (page) => /\/play\/([\w-]+)/.exec(page.url())?.[1];

/** A tutorial takes only the move that it asks for, which chance may never find. */
async function isInTutorial(page) {
  const { setup } = (await storedHeads(page)).find(({ id }) => id === saveIdOn(page));
  return setup.tutorial === true || setup.mode === 'tutorial';
}

/** The game that is open is over, or still takes a move. */
async function expectNotStuck(page, monkey) {
  const id = saveIdOn(page);
  const save = async () => (await storedHeads(page)).find((head) => head.id === id);
  const { moveCount } = await save();
  for (let tries = 0; tries < TRIES_FOR_A_MOVE; tries++) {
    const now = await save();
    if (now.moveCount !== moveCount || now.progress.finished || saveIdOn(page) !== id) return;
    await monkey.play();
  }
  throw new Error(`The game took no move in ${TRIES_FOR_A_MOVE} taps.`);
}

for (const { rules } of rulebook) {
  test(`${rules.id} survives ${STEPS} random taps, keys, resizes and reloads @phone`, async ({ page }) => {
    test.setTimeout(240_000 + STEPS * 400);
    const monkey = monkeyOn(page, Rng.from(process.env.PROPERTY_SEED ?? 'monkey', rules.id));
    // Random taps reach Export and Import, which must not wait for a person.
    page.on('filechooser', (chooser) => chooser.setFiles([]));
    let games = 0;
    async function startGame() {
      await page.goto(`#/${rules.id}/new?seed=monkey ${games++}`);
      await page.waitForURL(/\/play\//);
      await expect(page.locator('[data-game-frame]')).toBeVisible();
    }

    await startGame();
    for (let step = 1; step <= STEPS; step++) {
      await monkey.step();
      const isDue = step % STEPS_BETWEEN_CHECKS === 0 || step === STEPS;
      const hasStrayed = !saveIdOn(page) && (isDue || step % 25 === 0);
      if (hasStrayed) await page.goBack();
      if (hasStrayed && !saveIdOn(page)) await startGame();
      if (isDue && (await isInTutorial(page))) await startGame();
      if (isDue) await expectNotStuck(page, monkey);
    }
  });
}

test('the other pages and modes survive random taps, keys, resizes and reloads @phone', async ({
  context,
}) => {
  test.setTimeout(240_000 + STEPS * 800);
  for (const { route, loaded } of SIDE_PAGES) {
    // A tab each, so that nothing begun on one page can lead away from the next.
    const page = await context.newPage();
    const monkey = monkeyOn(page, Rng.from(process.env.PROPERTY_SEED ?? 'monkey', route));
    page.on('filechooser', (chooser) => chooser.setFiles([]));
    await page.goto(`#${route}`);
    await expect(loaded(page)).toBeVisible();
    for (let step = 0; step < STEPS / 5; step++) await monkey.step();
    await page.close();
  }
});

online.describe('with a server', () => {
  // Chance may leave the league, or change its link.
  online.use({ allowNotFound: true });

  online(
    'a league and its invitation survive random taps, keys, resizes and reloads @phone',
    async ({ arcade, newDevice }) => {
      online.setTimeout(240_000 + STEPS * 800);
      const maker = await newDevice(arcade.url(0), {
        ...PHONE,
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      await maker.goto('#/today');
      await button(maker, 'New league').tap();
      await maker.getByLabel('The league’s name').fill('Us');
      await button(maker, 'Make the league').tap();
      await button(maker, 'Invite by link').tap();
      const invitation = /http\S+/.exec(await maker.evaluate(() => navigator.clipboard.readText()))[0];
      const league = maker.url();
      const [member, stranger] = [
        await newDevice(arcade.url(0), PHONE),
        await newDevice(arcade.url(0), PHONE),
      ];
      await member.goto(invitation);
      await button(member, 'Join').tap();
      await member.waitForURL(league);
      await stranger.goto(invitation);
      await expect(button(stranger, 'Join')).toBeVisible();

      for (const [role, page] of Object.entries({ stranger, maker })) {
        const start = page.url();
        const monkey = monkeyOn(page, Rng.from(process.env.PROPERTY_SEED ?? 'monkey', role));
        for (let step = 0; step < STEPS / 2; step++) {
          await monkey.step();
          if (!page.url().includes('league/')) await page.goto(start);
        }
      }
    },
  );
});
