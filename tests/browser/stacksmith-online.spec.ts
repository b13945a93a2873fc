import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { openLink } from '../../bench/relay/link';
import { Api } from '../../src/engine/net/rooms/api';
import { RoomConnection } from '../../src/engine/net/rooms/room-connection';
import { choosePlacement } from '../../src/games/stacksmith/bots/playing';
import { editions } from '../../src/games/stacksmith/rules/editions';
import { online } from '../../src/games/stacksmith/rules/online';
import { rules } from '../../src/games/stacksmith/rules/rules';
import { BUILT_COMMAND } from '../support/server';
import { button, createRoom, PHONE, takeSeat, test as base } from './online-support';
import { actionsFor, SOLO_KEYS } from './stacksmith-support';
import { expect, expectAccessible, expectReady, styled } from './support';

/** Small windows, since each is drawn in software. */
const WINDOW = { viewport: { width: 800, height: 450 } };

const test = base.extend({
  link: async ({ arcade }, provide) => {
    const link = await openLink(Number(new URL(arcade.url(0)).port), { roundTripMs: 120, jitterMs: 40 });
    await provide(link);
    link.close();
  },

  /** Starts a match for Ada as Sun and Bo as Moon. `truth` gives the server's view, by a way with no delay. */
  seatTwo: async ({ arcade, link, newDevice }, provide) => {
    let witness;
    await provide(async (option) => {
      const pages = [await newDevice(link.url, WINDOW), await newDevice(link.url, PHONE)];
      const [sun, moon] = pages;
      const code = await createRoom(sun, 'stacksmith', 'Ada');
      for (const choice of [option, 'Sun']) await button(sun, choice).click();
      await moon.goto(`#/stacksmith/room/${code}`);
      await takeSeat(moon, 'Bo');
      await button(sun, 'Start the game').click();
      witness = new RoomConnection(rules, online, { site: arcade.url(0), code });
      await expect.poll(() => witness.store.getState().match).not.toBeNull();
      return { pages, code, truth: () => witness.store.getState().match.snapshot().view };
    });
    witness?.close();
  },
});

const board = (page) => page.getByRole('img', { name: /^The board/ });
const running = (page) => page.locator('[data-running=true]');

async function getReady(pages) {
  for (const page of pages) await button(page, 'Ready').click();
  for (const page of pages) await expect(running(page)).toBeAttached();
}

async function expectPiecePlaced(pages, truth) {
  const { run, phase, stats } = truth();
  const page = pages[phase.owner];
  await expect(page.getByText('Your piece')).toBeVisible();
  for (const action of actionsFor(
    choosePlacement({ edition: editions.newest, loadout: run, well: phase, build: null }),
  ))
    await page.keyboard.press(SOLO_KEYS[action]);
  await expect.poll(() => truth().stats.pieces, { intervals: [20] }).toBe(stats.pieces + 1);
}

test('a relay with a spectator goes on through a reload mid-piece, and a hidden tab pauses it on equal boards @desktop', async ({
  link,
  newDevice,
  seatTwo,
}) => {
  const { pages, code, truth } = await seatTwo('Apprentice');
  const [sun, moon] = pages;
  await getReady(pages);
  await expect(sun.getByRole('img', { name: /^Connection \w+: \d+ ms/ })).toBeVisible();
  await moon.keyboard.press('Space');
  for (let piece = 0; piece < 3; piece++) await expectPiecePlaced(pages, truth);

  const watcher = await newDevice(link.url, WINDOW);
  await watcher.goto(`#/stacksmith/room/${code}`);
  await expect(board(watcher)).toBeVisible();
  if (truth().phase.owner === 0) await expectPiecePlaced(pages, truth);

  await expect(moon.getByText('Your piece')).toBeVisible();
  const { pieces } = truth().stats;
  const { x, shape } = truth().phase.piece;
  await moon.keyboard.press('ArrowLeft');
  await expect.poll(() => truth().phase.piece.x).toBe(x - 1);
  await moon.reload();
  for (const page of [sun, watcher]) await expect(page.getByText('Waiting for Bo')).toBeVisible();
  await expect(button(moon, 'Ready')).toBeVisible();
  expect(truth()).toMatchObject({ stats: { pieces }, phase: { owner: 1, piece: { shape, x: x - 1 } } });
  await getReady([moon]);
  for (let piece = 0; piece < 4; piece++) await expectPiecePlaced(pages, truth);

  await sun.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(moon.getByText('Waiting for Ada')).toBeVisible();
  // Keys meant for the piece arrive after the pause.
  for (const key of ['ArrowLeft', 'Space', 'ArrowUp', 'Space']) await moon.keyboard.press(key);
  await expect(moon.locator('header :focus')).toHaveCount(0);
  expect(moon.url()).toContain(code);
  for (const page of [sun, moon, watcher]) {
    await expect(async () => {
      const { rows, incantation, tick } = truth().phase;
      const tenths = Math.ceil((incantation.landsAt - tick) / 6);
      expect(await page.locator('[data-stack]').getAttribute('data-stack')).toBe(rows.join('/'));
      expect(await page.locator(styled('incantationClock')).textContent()).toBe((tenths / 10).toFixed(1));
    }).toPass();
  }
  expect(truth().stats.pieces).toBe(pieces + 4);
  await expectAccessible(moon);
});

test('versus is played online to a result, whose record replays @desktop', async ({
  arcade,
  seatTwo,
}, info) => {
  const { pages, code, truth } = await seatTwo('Versus');
  const [sun, moon] = pages;
  for (const round of [0, 1]) {
    for (const [offer, seat] of truth().phase.turns.entries()) {
      await expect(pages[seat].getByRole('heading', { name: 'Your pick' })).toBeVisible();
      await pages[seat].getByRole('group', { name: 'Cards' }).getByRole('button').nth(offer).click();
      await expect.poll(() => truth().phase.turns?.length ?? 0, { intervals: [20] }).toBe(3 - offer);
      if (offer < 3) await expect(pages[seat].locator('[data-faded=true]')).toHaveCount(offer + 1);
    }
    await getReady(pages);
    const lost = moon.getByText('Topped out');
    while (truth().results.length === round && !(await lost.isVisible())) await moon.keyboard.press('Space');
    await expect.poll(() => truth().results.length).toBe(round + 1);
  }
  // The loser is still dropping pieces when the end screen opens.
  for (let late = 0; late < 5;) {
    await moon.keyboard.press('Space', { delay: 200 });
    if (await moon.getByRole('dialog').isVisible()) late++;
  }
  await expect(button(sun, /^Rematch$/)).toBeVisible();
  await expectReady(moon);
  await moon.keyboard.press('Space');
  await expect(button(sun, 'Accept the rematch')).toBeVisible();
  // Counted at once, as a toast would go by itself.
  expect(await sun.locator('[role=status]', { hasText: 'would like a rematch' }).count()).toBe(0);
  await expect(sun.getByRole('dialog', { name: 'You win the match' })).toContainText('2–0');
  await expect(moon.getByRole('dialog', { name: 'Ada wins the match' })).toContainText('0–2');

  const file = info.outputPath('versus.json');
  writeFileSync(file, JSON.stringify(await new Api(arcade.url(0)).record(code)));
  expect(spawnSync(process.execPath, [BUILT_COMMAND, 'replay', file]).status).toBe(0);
});
