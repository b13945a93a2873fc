import { countDrawCalls, expect, importFile, storedHeads, test } from './support';
import { readFileSync } from 'node:fs';

/** Stacks has its own test, which also plays on. Chess has no canvas. */
const GAMES = {
  stacksmith: 'mid-fight',
  'harvest-hallow': 'in-play',
  'pour-decisions': 'in-play',
};

for (const [game, fixture] of Object.entries(GAMES)) {
  test(`${game} is drawn again, as it was, after its WebGL context is lost @phone`, async ({ page }) => {
    const drawCalls = await countDrawCalls(page);
    await importFile(page, game, readFileSync(`tests/fixtures/records/${game}-v1-${fixture}.json`));
    const frame = page.locator('[data-game-frame]');
    const canvas = await frame.locator('canvas[data-engine]').elementHandle();
    await expect.poll(drawCalls).not.toEqual([]);
    const saves = await storedHeads(page);

    await canvas.evaluate((lost) =>
      lost.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
    await canvas.waitForElementState('hidden');
    await expect(frame.locator('canvas[data-engine]')).toBeVisible();
    await page.evaluate(() => (window.drawCalls.length = 0));
    await page.setViewportSize({ width: 360, height: 600 });
    await expect.poll(drawCalls).not.toEqual([]);
    expect(await storedHeads(page)).toEqual(saves);
  });
}
