import { OTHER_ENGINES } from './other-engines';
import { expect, test } from './support';

const SETTINGS = JSON.stringify({ motion: 'reduced', quality: 'low', musicVolume: 0, effectsVolume: 0 });
const ARCADE = () => process.env.ARCADE_URL;

/** The middle of the first element whose label or text matches, once the screen takes presses. */
function locate(selector, words) {
  if (document.querySelector('[data-fresh], [data-tap-shield], [aria-busy=true]')) return null;
  const fits = (element) =>
    new RegExp(words).test((element.getAttribute('aria-label') ?? element.textContent).trim());
  const box = [...document.querySelectorAll(selector)].find(fits)?.getBoundingClientRect();
  if (!box?.width) return null;
  const spot = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  // A sign waits above the screen until its scene has placed it.
  return spot.y >= 0 ? spot : null;
}

function storedMoves(game) {
  return new Promise((resolve) => {
    indexedDB.open('pentacade').onsuccess = ({ target: { result: database } }) => {
      database.transaction('heads').objectStore('heads').getAll().onsuccess = ({ target }) => {
        database.close();
        resolve(target.result.find((head) => head.game === game).moveCount);
      };
    };
  });
}

function screenOf(browser) {
  async function find(selector, words = '') {
    let spot;
    await expect
      .poll(async () => (spot = await browser.evaluate(locate, selector, words)), `${selector} ${words}`)
      .not.toBeNull();
    return spot;
  }
  const press = async (selector, words) => browser.click(await find(selector, words));
  return { ...browser, find, press, button: (words) => press('button', words) };
}

async function playChess(screen, squares) {
  for (const square of squares.split(' ')) await screen.press(`[data-square=${square}]`);
}

/** Each plays a move or two: in turn 0 before a reload, and in turn 1 after it. */
const GAMES = [
  {
    id: 'royal-showdown',
    needsNoWebGl: true,
    play: (screen, turn) => playChess(screen, ['e2 e4 e7 e5', 'g1 f3'][turn]),
  },
  {
    id: 'stacks',
    async play(screen) {
      await screen.find('canvas');
      await screen.button(String.raw`^Tray \d: (?!empty)`);
      await screen.find('[aria-pressed=true]', '^Tray');
      await screen.button(String.raw`^[A-G]\d: empty$`);
    },
  },
  {
    id: 'stacksmith',
    async play(screen) {
      await screen.button('^(Begin|Resume)');
      await screen.find('[data-running=true]');
      await screen.find('canvas');
      await screen.pressSpace();
    },
  },
  {
    id: 'harvest-hallow',
    query: '&short=true',
    async play(screen, turn) {
      if (turn === 0) await screen.button('^Begin');
      await screen.find('h2', '^Your turn: worker');
      await screen.press('[aria-label=Village] button', String.raw`Gives .*\. Take (the whole|\d \w+\.$)`);
      await screen.button('^Confirm');
      await screen.find('h2', `^Your turn: worker ${turn + 2}`);
    },
  },
  {
    id: 'pour-decisions',
    query: '&short=true',
    async play(screen) {
      await screen.find('canvas');
      await screen.press('[aria-label^=Beaker]');
    },
  },
];

/** The colour of each of these points of a screenshot. */
async function coloursAt(page, screenshot, points) {
  return page.evaluate(
    async ([data, spots]) => {
      const picture = await createImageBitmap(await (await fetch(data)).blob());
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
      pen.drawImage(picture, 0, 0);
      return spots.map(({ x, y }) => [...pen.getImageData(x, y, 1, 1).data]);
    },
    [`data:image/png;base64,${screenshot.toString('base64')}`, points],
  );
}

for (const { name, open, hasWebGl } of OTHER_ENGINES) {
  test(`in ${name}, the shelf is painted, games go on after a reload, and a room opens @desktop`, async ({
    page,
  }) => {
    const browser = await open();
    const screen = screenOf(browser);
    try {
      await browser.goto(ARCADE());
      // This box is the only pale one, and the wall behind it is dark.
      const { x, y } = await screen.find('.box', 'Harvest-Hallow');
      const [[red]] = await coloursAt(page, await browser.screenshot(), [{ x: x - 70, y: y - 30 }]);
      expect(red).toBeGreaterThan(150);
      expect(await browser.evaluate(() => document.body.textContent)).not.toContain('too old');
      await browser.evaluate((text) => localStorage.setItem('pentacade:settings', text), SETTINGS);
      await browser.reload();

      for (const game of GAMES.filter(({ needsNoWebGl }) => hasWebGl || needsNoWebGl)) {
        const { id, query = '' } = game;
        await browser.goto(`${ARCADE()}#/${id}/new?seed=engines${query}`);
        for (const turn of [0, 1]) {
          await screen.find('[data-game-frame]');
          const before = await browser.evaluate(storedMoves, id);
          await game.play(screen, turn);
          await expect
            .poll(() => browser.evaluate(storedMoves, id), `${id}, turn ${turn}`)
            .toBeGreaterThan(before);
          if (turn === 0) await browser.reload();
        }
        await browser.goto(`${ARCADE()}#/`);
        await screen.find('.box');
      }

      await browser.goto(`${ARCADE()}#/royal-showdown/online`);
      await screen.button('Create a private room');
      await screen.find('[data-room-code]');
    } finally {
      await browser.close();
    }
  });
}

test('a browser that is too old is told so @desktop', async ({ page }) => {
  await page.addInitScript(() => delete CSS.registerProperty);
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText('too old for Pentacade');
});
