// Each kind of fault that the play layer prevents, tried on every game in the rulebook.
import { readdirSync, readFileSync } from 'node:fs';
import { rulebook } from '../../src/games/rulebook';
import { doubleTap, expect, expectReady, importFile, passFrames, storedHeads, test } from './support';

const FOLDER = 'tests/fixtures/records';
const NOTICE = '[role=status][aria-live] > p';
const frame = (page) => page.locator('[data-game-frame]');
const coach = (page) => page.getByLabel('Tutorial', { exact: true });
const storedValues = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

function recordsOf({ id }) {
  const names = readdirSync(FOLDER).filter((name) => name.startsWith(`${id}-v1-`));
  return names.map((name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8')));
}

/** The finished game, of one person's, that went furthest. */
function bestRecordOf(rules) {
  const finished = recordsOf(rules).filter(
    ({ state, players }) => rules.standing(state).result && !players[0].bot,
  );
  return finished.toSorted((a, b) => rules.standing(b.state).progress - rules.standing(a.state).progress)[0];
}

async function importRecord(page, record) {
  await importFile(page, record.game, JSON.stringify(record));
  await expect(frame(page)).toBeVisible();
}

/** Takes the first choice on each screen that comes before the coach, such as a briefing or a secret goal. */
async function passOpeningScreens(page) {
  const choice = page.locator('[data-focus-first]:visible, [role=dialog] [role=group] button');
  await expect(coach(page).or(choice).first()).toBeVisible();
  while (!(await coach(page).isVisible())) {
    const button = await choice.first().elementHandle();
    await button.tap();
    await button.waitForElementState('hidden');
    await expect(coach(page).or(choice).first()).toBeVisible();
  }
}

/** The headings and controls that a notice lies over. */
function coveredByNotices(page) {
  return page.evaluate((notice) => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)].map((element) => [element, element.getBoundingClientRect()]);
    const overlaps = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const notices = boxes(notice);
    return boxes('h1, h2, header button, [role=dialog] button, [data-focus-first]')
      .filter(([element, box]) => box.width > 1 && !element.closest('[inert], [aria-hidden=true]'))
      .filter(([, box]) => notices.some(([, other]) => overlaps(box, other)))
      .map(([element]) => element.ariaLabel ?? element.textContent);
  }, NOTICE);
}

for (const { rules } of rulebook) {
  test.describe(rules.id, () => {
    test('a double tap starts one tutorial, and its skip outlasts a reload @phone', async ({ page }) => {
      await page.goto(`#/${rules.id}`);
      await expect(page.getByRole('button', { name: 'Saved games' })).toBeVisible();
      // Play leads a newcomer to the tutorial, unless the game offers it apart.
      const apart = page.getByRole('button', { name: /^(Tutorial|Learn)/ });
      await doubleTap(page, (await apart.count()) > 0 ? apart : page.locator('[data-focus-first]'));
      await expect(frame(page)).toBeVisible();
      await passOpeningScreens(page);
      await expect(coach(page)).toContainText('Step 1');
      expect(await storedHeads(page)).toHaveLength(1);

      await page.getByRole('button', { name: 'Skip the tutorial' }).tap();
      await expect(coach(page)).toHaveCount(0);
      await expect(frame(page)).toBeVisible();
      await page.reload();
      await expect(frame(page)).toBeVisible();
      // A real-time game comes back paused, and shows its coach only while it runs.
      if (rules.realTime) {
        await page.locator('[data-focus-first]:visible').tap();
        await expect(page.locator('[data-running=true]')).toBeAttached();
      }
      await expect(coach(page)).toHaveCount(0);
    });

    test('a friend’s game changes no progress, a notice covers nothing, and a replay offers no choice @phone', async ({
      page,
      context,
    }) => {
      await context.grantPermissions(['clipboard-write']);
      await page.goto(`#/${rules.id}`);
      await expect(page.getByRole('button', { name: 'Saved games' })).toBeVisible();
      const before = await storedValues(page);
      await importRecord(page, bestRecordOf(rules));
      await expect(page.getByRole('dialog').first()).toContainText('This game was imported');
      await expectReady(page);
      const { 'pentacade:imports:progress': _imports, ...after } = await storedValues(page);
      expect(after).toEqual(before);

      await page.getByRole('button', { name: 'Share' }).tap();
      await expect(page.locator(NOTICE)).toBeVisible();
      expect(await coveredByNotices(page)).toEqual([]);

      await page.goto(page.url().replace('/play/', '/watch/'));
      const position = page.getByRole('slider');
      await position.press('Home');
      // Through the first screens that ask a player something.
      for (let step = 0; step < 4; step++) {
        await position.press('PageUp');
        await page
          .locator('main button:enabled:not([aria-disabled=true], [aria-haspopup])')
          .evaluateAll((all) => {
            for (const button of all.filter((one) => !one.closest('[data-play-area], [inert]')))
              button.click();
          });
        await passFrames(page, 2);
        expect(await page.getByText('can only be watched').count()).toBe(0);
        while (await page.locator('[role=dialog]').count()) await page.keyboard.press('Escape');
      }
    });

    test('a link starts the edition that it names, and otherwise the newest @desktop', async ({ page }) => {
      for (const [query, edition] of [
        ['&edition=1', 1],
        ['', rules.version],
      ]) {
        await page.goto(`#/${rules.id}/new?seed=shared${query}`);
        await expect(frame(page)).toBeVisible();
        const save = (await storedHeads(page)).find(({ id }) => page.url().endsWith(id));
        expect(save.rulesVersion).toBe(edition);
      }
      await page.goto(`#/${rules.id}/new?edition=${rules.version + 1}`);
      await expect(page.getByText('It may need a newer Pentacade')).toBeVisible();
    });

    if (!rules.realTime) return;
    test('playing keys never reach the frame’s buttons @desktop', async ({ page }) => {
      await page.goto(`#/${rules.id}/new`);
      await expect(page.getByRole('button', { name: 'Begin' })).toBeFocused();
      const url = page.url();
      for (const key of ['Enter', 'Enter', 'Enter', 'ArrowLeft', 'ArrowUp', 'Space', 'Enter']) {
        await page.keyboard.press(key);
        await expect(page.locator('header :focus')).toHaveCount(0);
      }
      await expect(page.locator('[data-running=true]')).toBeAttached();
      expect(page.url()).toBe(url);
    });
  });
}

test.describe('the example game', () => {
  test.use({ baseURL: process.env.HARNESS_URL });

  test('teaches, and continues where it was left @phone', async ({ page }) => {
    await page.goto('#/example/new?seed=pig&tutorial=true');
    await page.getByRole('button', { name: 'Roll' }).tap();
    await expect(coach(page)).toContainText('Step 2');
    await page.goto('#/example');
    await page.getByRole('link', { name: /^Continue/ }).tap();
    await expect(coach(page)).toContainText('Step 2');
  });
});
