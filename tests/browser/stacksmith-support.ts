import { Rng } from '../../src/engine/core/rng';
import { bots } from '../../src/games/stacksmith/bots/bots';
import { choosePlacement } from '../../src/games/stacksmith/bots/playing';
import { editions } from '../../src/games/stacksmith/rules/editions';
import { rules } from '../../src/games/stacksmith/rules/rules';
import { KEY } from '../../src/games/stacksmith/rules/well/keys';
import { recordFor, startTimeline } from '../support/records';
import { centreOf, expect, expectReady, fingerOn, openRecord } from './support';

export const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', turnRight: 'ArrowUp' };
export const SOLO_KEYS = { ...ARROWS, turnLeft: 'KeyZ', hardDrop: 'Space', hold: 'KeyC' };
/** On a small board a column still takes this many pixels of travel. */
const SHORTEST_DRAG = 20;
const TURNS = [[], ['turnRight'], ['turnRight', 'turnRight'], ['turnLeft']];
const RELEASES = { left: KEY.leftUp, right: KEY.rightUp };

/** A run that a bot has played until its table passes a test. */
export function timelineWhere(setup, isThere, bot = 'greedy', seed = 'browser') {
  const timeline = startTimeline(rules, setup, seed);
  const rng = Rng.from(seed, 'bot');
  while (!isThere(timeline.state.table)) {
    const [seat] = rules.waitingOn(timeline.state);
    if (seat === undefined) throw new Error('The run ended before it got there');
    timeline.play(seat, bots[bot].choose({ view: timeline.state.table, seat, rng }));
  }
  return timeline;
}

export const recordWhere = (...plan) => recordFor(timelineWhere(...plan));

/** Opens a new run with the page's clock stopped, so that no tick passes unless a test lets it. */
export async function openRun(page, setup) {
  const query = new URLSearchParams({ seed: 'browser', ...setup });
  await page.clock.install();
  await page.goto(`#/stacksmith/new?${query}`);
  await expect(page.getByRole('button', { name: 'Begin' })).toBeFocused();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  return startTimeline(rules, setup, 'browser');
}

export async function passCountdown(page) {
  await expect(page.locator('[data-play-area]')).toBeAttached();
  await page.clock.fastForward(1000);
  await expect(page.locator('[data-running=true]')).toBeAttached();
}

/** Opens a game that a bot has begun, and resumes it with the page's clock stopped. */
export async function resumeWithClockStopped(page, twin) {
  await page.clock.install();
  await openRecord(page, recordFor(twin));
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await page.keyboard.press('Enter');
  await passCountdown(page);
}

/** The panels hear of a lock from a timer, which a stopped clock holds back. */
export const refreshPanels = (page) => page.clock.runFor(20);

export function actionsFor({ holds, piece, placement }) {
  const columns = placement.x - piece.x;
  const shifts = Array(Math.abs(columns)).fill(columns < 0 ? 'left' : 'right');
  return [...(holds ? ['hold'] : []), ...TURNS[placement.turn], ...shifts, 'hardDrop'];
}

/** Places a piece where the bot would, through `act`, and keeps a copy of the run in step. */
export async function placePiece(twin, act) {
  const { table } = twin.state;
  const seat = table.phase.owner ?? 0;
  for (const action of actionsFor(
    choosePlacement({ edition: editions.newest, loadout: table.run, well: table.phase, build: null }),
  )) {
    await act(action, seat);
    twin.play(seat, KEY[action] + (RELEASES[action] ?? ''));
  }
}

export async function winFight(page, twin, act) {
  while (twin.state.table.phase.kind === 'fight') await placePiece(twin, act);
  await expect(page.getByText('Victory')).toBeVisible();
  // Two drops too many must not press whatever button is nearest.
  for (const seat of [0, 0]) await act('hardDrop', seat);
  await page.clock.fastForward(2000);
  await expect(page.getByRole('heading', { name: 'Claim a relic' })).toBeVisible();
  await page.clock.fastForward(1000);
  await expectReady(page);
}

/** Returns a function that makes the gesture for an action, with a real finger. */
export async function gesturesOn(page, name = /^The board/) {
  const finger = await fingerOn(page);
  const board = page.getByRole('img', { name });
  const { x, y } = await centreOf(board);
  const step = Math.max(SHORTEST_DRAG, (await board.boundingBox()).width / 12);
  const paths = {
    turnLeft: [[-3, 4]],
    turnRight: [[3, 4]],
    left: [
      [0, 4],
      [-1.4, 4],
    ],
    right: [
      [0, 4],
      [1.4, 4],
    ],
    // It curves, as a thumb does.
    hardDrop: [
      [0, 2],
      [0.4, 4],
      [1.5, 7],
    ],
  };
  return async (action) => {
    const [first, ...rest] = paths[action].map(([dx, dy]) => ({ x: x + dx * step, y: y + dy * step }));
    await finger.down(first);
    for (const point of rest) await finger.move(point);
    await finger.up();
  };
}
