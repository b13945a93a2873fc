import { rulebook } from '../../src/games/rulebook';
import { expect, expectAccessible, test } from './support';

/** Opens a route with an empty cache, and returns the compressed kilobytes and what was asked for. */
async function weigh(page, route, isReady) {
  const requests = [];
  page.on('request', (request) => requests.push(request));
  await page.goto(route);
  await expect(isReady).toBeVisible();
  await page.waitForLoadState('networkidle');
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const kB = sizes.reduce((total, { responseBodySize }) => total + responseBodySize, 0) / 1000;
  const texts = await Promise.all(requests.map(async (request) => (await request.response()).text()));
  return { kB, texts, origins: new Set(requests.map((request) => new URL(request.url()).origin)) };
}

test('the launcher loads under 200 kB, with no Three.js and nothing from another site @desktop', async ({
  page,
}) => {
  const { kB, texts, origins } = await weigh(page, '', page.getByRole('heading', { name: 'Pentacade' }));
  expect(kB).toBeLessThanOrEqual(200);
  expect(texts.filter((text) => text.includes('WebGLRenderer'))).toEqual([]);
  expect(origins.size).toBe(1);
});

test('the largest game is playable within 550 kB @desktop', async ({ page }) => {
  const { kB, texts } = await weigh(page, '#/pour-decisions/new', page.locator('canvas'));
  expect(kB).toBeLessThanOrEqual(550);
  expect(texts.some((text) => text.includes('WebGLRenderer'))).toBe(true);
});

test('settings apply at once and are kept @phone', async ({ page, isMobile }) => {
  await page.goto('');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Settings' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: '150%' }).click();
  await page.getByRole('button', { name: 'Full', exact: true }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('font-size', isMobile ? '20.16px' : '24px');
  await expect(page.locator('html')).not.toHaveAttribute('data-reduced-motion');
});

test('a bad link says what is wrong, and a way back @desktop', async ({ page }) => {
  for (const [route, cause] of [
    ['#/stacks/new?threshold=99', 'threshold'],
    ['#/stacks/play/missing', 'Saves stay in the browser'],
    ['#/draughts', 'cut short or mistyped'],
  ]) {
    await page.goto(route);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await page.getByRole('link', { name: 'Back to the arcade' }).click();
  await expect(page.getByRole('heading', { name: 'Pentacade' })).toBeVisible();
});

test('a browser without WebGL2 is told so @desktop', async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto('#/stacks/new');
  await expect(page.getByRole('alert')).toContainText('needs WebGL2');
});

test.describe('with sound on', () => {
  test.use({ settings: { musicVolume: 1, effectsVolume: 1 } });

  for (const {
    rules: { id },
  } of rulebook) {
    test(`${id} is silent before a gesture, and has music after it @desktop`, async ({ page }) => {
      await page.addInitScript(() => {
        const connect = Reflect.get(AudioNode.prototype, 'connect');
        AudioNode.prototype.connect = function tapped(target) {
          if (target instanceof AudioDestinationNode)
            window.ear = connect.call(this, new AnalyserNode(this.context));
          return connect.call(this, target);
        };
      });
      await page.goto(`#/${id}`);
      await expect(page.getByRole('button', { name: 'Saved games' })).toBeVisible();
      expect(await page.evaluate(() => window.ear)).toBeUndefined();
      await page.keyboard.press('Shift');
      const loudness = () => {
        const samples = new Float32Array(window.ear.fftSize);
        window.ear.getFloatTimeDomainData(samples);
        return Math.max(...samples);
      };
      await expect.poll(() => page.evaluate(loudness)).toBeGreaterThan(0.02);
    });
  }
});
