import { setTimeout } from 'node:timers/promises';
import AxeBuilder from '@axe-core/playwright';
import { expect, test as base } from '@playwright/test';
import { DRAW_NOTHING } from '../../scripts/draw-nothing';
import { recordText } from '../../src/engine/core/record';

export { expect };

const DOUBLE_TAP_GAP_MS = 160;

/** Long flows run still, silent and at low quality. */
const QUICK = { motion: 'reduced', quality: 'low', musicVolume: 0, effectsVolume: 0 };

/** Gives a context the quick settings, and returns the list to which its errors are added. */
export async function watchContext(context, settings, storesSite = false) {
  // Every page would otherwise download the whole site.
  if (!storesSite) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await context.addInitScript(DRAW_NOTHING);
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await context.addInitScript(
    (text) => {
      if (location.protocol === 'about:' || localStorage.getItem('pentacade:settings')) return;
      localStorage.setItem('pentacade:settings', text);
    },
    JSON.stringify({ ...QUICK, ...settings }),
  );
  return errors;
}

/** Tag a title with @desktop or @phone to run it on only that one. */
export const test = base.extend({
  /** Shared settings on top of the quick ones: `test.use({ settings: { motion: 'full' } })`. */
  settings: [{}, { option: true }],
  /** Set by a test that expects the page to raise errors. */
  allowErrors: [false, { option: true }],
  /** Set by a test that needs the service worker. */
  storesSite: [false, { option: true }],

  context: async ({ context, settings, allowErrors, storesSite }, provide) => {
    const errors = await watchContext(context, settings, storesSite);
    await provide(context);
    if (!allowErrors) expect(errors).toEqual([]);
  },
});

/** Chooses a file in the Saved games dialog of a game's front page. */
export async function importFile(page, game, contents) {
  await page.goto(`#/${game}`);
  await page.getByRole('button', { name: 'Saved games' }).click();
  await page.locator('input[type=file]').setInputFiles({
    name: 'save.json',
    mimeType: 'application/json',
    buffer: Buffer.from(contents),
  });
}

/** Opens a record that a test has played into position with the rules. */
export async function openRecord(page, record) {
  await importFile(page, record.game, recordText(record));
  await page.waitForURL(/\/play\//);
}

/** Opens a record as a game that was begun on this device, so that it counts for the player's bests. */
export async function openOwnRecord(page, record) {
  await openRecord(page, record);
  await page.evaluate(() => localStorage.removeItem('pentacade:imports:progress'));
  await page.reload();
}

/** Waits out the moment in which a changed screen ignores presses. A locator's own click does so by itself. */
export async function expectReady(page) {
  await expect(page.locator('[data-fresh], [data-tap-shield]')).toHaveCount(0);
}

/** Each stored save, without its log. */
export function storedHeads(page) {
  const read = () =>
    new Promise((resolve) => {
      indexedDB.open('pentacade').onsuccess = ({ target: { result: database } }) => {
        database.transaction('heads').objectStore('heads').getAll().onsuccess = ({ target }) => {
          database.close();
          resolve(
            target.result.map(({ id, moveCount, progress, rulesVersion, setup }) => ({
              id,
              moveCount,
              progress,
              rulesVersion,
              setup,
            })),
          );
        };
      };
    });
  return page.evaluate(read);
}

/** Resolves once a stored save holds this many log entries, so that a reload cannot outrun it. */
export async function expectStored(page, moveCount) {
  await expect.poll(async () => (await storedHeads(page)).map((head) => head.moveCount)).toContain(moveCount);
}

export async function centreOf(locator) {
  await expect(locator).toBeAttached();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real finger: `down`, `move` and `up`. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints, timestamp) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  return {
    down: (point) => send('touchStart', [point]),
    /** Stamped as having begun earlier, so that a long press needs no wait. */
    downSince: (point, msAgo) => send('touchStart', [point], (Date.now() - msAgo) / 1000),
    move: (point) => send('touchMove', [point]),
    up: () => send('touchEnd', []),
  };
}

/** Call before `goto`. Returns a function that presses a button for exactly one poll. */
export async function plugInGamepad(page) {
  await page.addInitScript(() => {
    window.padFrames = [];
    navigator.getGamepads = () => {
      const frame = window.padFrames.shift();
      frame?.seen?.();
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === frame?.button }));
      return [{ index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons }];
    };
  });
  return (control) =>
    page.evaluate(
      (button) => new Promise((seen) => window.padFrames.push({ button }, { seen })),
      Number(control.replace('pad:', '')),
    );
}

/** Call before `goto`. Returns a function that gives the WebGL draw calls of each frame so far. */
export async function countDrawCalls(page) {
  await page.addInitScript(() => {
    window.drawCalls = [];
    let isFrameOpen = false;
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function counted(...args) {
        if (!isFrameOpen) {
          isFrameOpen = true;
          window.drawCalls.push(0);
          queueMicrotask(() => (isFrameOpen = false));
        }
        window.drawCalls[window.drawCalls.length - 1]++;
        return draw.apply(this, args);
      };
    }
  });
  return () => page.evaluate(() => window.drawCalls);
}

/** Lets the browser offer this many animation frames. */
export function passFrames(page, count) {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** The selector for a class of a game's CSS module, whose built name has a hash after it. */
export const styled = (name) => `[class*="_${name}_"]`;

/** Two taps on one spot, as close together as an impatient finger's. */
export async function doubleTap(page, control) {
  await control.tap({ trial: true });
  const { x, y } = await centreOf(control);
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  // Sent without waiting for the page, so that a busy machine cannot stretch the gap.
  const tap = () => Promise.all([touch('touchStart', [{ x, y }]), touch('touchEnd', [])]);
  await Promise.all([tap(), setTimeout(DOUBLE_TAP_GAP_MS).then(tap)]);
}

/** Holds back the page's matching requests, until the returned function is called. */
export async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}
