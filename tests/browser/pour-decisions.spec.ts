import { readFileSync } from 'node:fs';
import { Rng } from '../../src/engine/core/rng';
import { bots } from '../../src/games/pour-decisions/bots/bots';
import { causesOfLoss } from '../../src/games/pour-decisions/rules/loss';
import { formatNumber } from '../../src/games/pour-decisions/rules/scoring/numbers';
import { button, pourAt, skipPour } from './pour-decisions-support';
import { playUntil, rules } from '../support/pour-decisions';
import { recordFor, startTimeline } from '../support/records';
import {
  centreOf,
  countDrawCalls,
  expect,
  expectAccessible,
  expectReady,
  expectStored,
  fingerOn,
  openOwnRecord,
  openRecord,
  passFrames,
  test,
} from './support';

const roundScore = (page) => page.locator('[aria-label="Round score"]');
const scoreText = ({ bench }) => `${formatNumber(bench.score)} of ${formatNumber(bench.target)}`;
const chosenBy = (bot, timeline) =>
  bots[bot].choose({ view: timeline.state.table, seat: 0, rng: Rng.from('spec', 'bot') });

/** A run as it stood just before its last pour, and that pour. */
function beforeLastPour({ setup, seed, moves, rulesVersion }) {
  const timeline = startTimeline({ ...rules, version: rulesVersion }, setup, seed);
  const last = moves.findLastIndex(({ move }) => move.type === 'pour');
  for (const entry of moves.slice(0, last)) timeline.append(entry);
  return { timeline, move: moves[last].move };
}

/** Makes a bot's move on the screen and on the timeline, which then says what the screen should show. */
async function playMove(page, hasTouch, timeline, move, tiltNow) {
  const vials = page.getByRole('group', { name: 'Hand' }).getByRole('button');
  timeline.play(0, move);
  if (move.type === 'redraw') {
    await button(page, /^Redraw/).click();
    for (const place of move.vials) await vials.nth(place).click();
    await button(page, /^Swap/).click();
    return tiltNow;
  }
  await vials.nth(move.vial).click();
  for (let turn = 0; turn < Math.abs(move.tilt - tiltNow); turn++)
    await page.keyboard.press(move.tilt > tiltNow ? 'e' : 'q');
  await pourAt(page, hasTouch, move.x);
  await skipPour(page);
  await expect(roundScore(page)).toHaveText(scoreText(timeline.state.table));
  return move.tilt;
}

test('a boss round, an encounter and a shop play as the rules say', async ({ page, hasTouch }) => {
  const timeline = playUntil(({ run, phase }) => run.round === 3 && phase.kind === 'round');
  await openRecord(page, recordFor(timeline));
  await expect(page.getByRole('region', { name: 'Boss' })).toBeVisible();
  for (let tilt = 0; timeline.state.table.phase.kind === 'round';) {
    tilt = await playMove(page, hasTouch, timeline, chosenBy('greedy', timeline), tilt);
  }
  await button(page, /^Last pour:/).click();
  await expect(page.getByRole('dialog')).toContainText(
    formatNumber(timeline.state.table.run.notebook.at(-1).tally.score),
  );
  await button(page, 'Close').click();

  await button(page, /^Collect/).click();
  await button(page, 'Walk on').click();
  await button(page, /^Buy Treatise/).click();
  await button(page, /^Take (?!nothing)/)
    .first()
    .click();
  await expect(button(page, 'Treatise is sold')).toBeVisible();
  await expectAccessible(page);
  await button(page, /^Next/).click();
  for (const move of [
    { type: 'collect' },
    { type: 'leave' },
    { type: 'buy', ware: 4 },
    { type: 'pick', good: 0 },
    { type: 'leave' },
  ]) {
    timeline.play(0, move);
  }
  await expect(roundScore(page)).toHaveText(scoreText(timeline.state.table));
  await expect(page.getByRole('status', { name: 'Money' })).toHaveText(`$${timeline.state.table.run.money}`);
});

test('the lesson teaches three pours, and a reload in the middle of one changes nothing @phone', async ({
  page,
  hasTouch,
}) => {
  const lesson = playUntil(() => true, { seed: 'first light', setup: { tutorial: true, unlocks: 0 } });
  for (const x of [24, 24, 40]) lesson.play(0, { type: 'pour', vial: 0, x, tilt: 0 });
  await page.goto('#/pour-decisions');
  await button(page, /^Play/).click();
  await pourAt(page, hasTouch, 40);
  await expect(page.getByText('Pour the sand into one of the two empty wells.').first()).toBeVisible();
  await expect(button(page, /^Redraw/)).toHaveCount(0);
  for (const column of [24, 24]) {
    await pourAt(page, hasTouch, column);
    await skipPour(page);
  }
  await pourAt(page, hasTouch, 40);
  await expectStored(page, 3);
  await page.reload();
  await expect(roundScore(page)).toHaveText(scoreText(lesson.state.table));
  await button(page, 'Reaction Codex').click();
  await expect(page.getByRole('dialog')).toContainText(
    `${Object.keys(lesson.state.table.run.seen).length} of 32 discovered`,
  );
});

test.describe('at twice the interface scale', () => {
  test.use({ settings: { uiScale: 2 } });

  test('the last boss is beaten by keyboard at four times the speed, and a still beaker draws nothing @desktop', async ({
    page,
  }) => {
    const drawCalls = await countDrawCalls(page);
    const won = JSON.parse(readFileSync('tests/fixtures/records/pour-decisions-v1-won.json', 'utf8'));
    const { timeline, move } = beforeLastPour(won);
    await openOwnRecord(page, recordFor(timeline));
    await expect(page.getByRole('list', { name: 'In the beaker' })).toBeAttached();
    await expectAccessible(page);
    const beaker = await page.getByRole('group', { name: 'Beaker' }).boundingBox();
    expect(beaker.height).toBeGreaterThan(page.viewportSize().height * 0.6);
    await expect(button(page, /^Pour \d/)).toBeInViewport({ ratio: 1 });
    const framesAtRest = (await drawCalls()).length;
    await passFrames(page, 10);
    expect((await drawCalls()).length).toBe(framesAtRest);

    const presses = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth);
    const aiming = [...presses(move.x - 40, 'ArrowLeft', 'ArrowRight'), ...presses(move.tilt, 'q', 'e')];
    for (const key of ['f', 'f', String(move.vial + 1), ...aiming, 'Space']) await page.keyboard.press(key);
    timeline.play(0, move);
    await expect(button(page, /^Collect/)).toBeFocused();
    await expect(roundScore(page)).toHaveText(scoreText(timeline.state.table));
    expect(Math.max(...(await drawCalls()))).toBe(3);
    await expectReady(page);
    await page.keyboard.press('Enter');
    await expect(button(page, 'Retire in glory')).toBeVisible();
    await expectReady(page);
    await expect(page.getByRole('region', { name: 'Victory' })).toContainText('Unlocked: the Tin stake.');
    await page.keyboard.press('ArrowDown');
    await expect(button(page, 'Retire in glory')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText('The Great Work is done');
    await expect(page.getByRole('list', { name: 'Achievements earned' })).toContainText('Magnum Opus');
    expect(await page.getByText('Achievement:').count()).toBe(0);
    const { bestPour } = timeline.state.table.run;
    await expect(page.getByRole('dialog')).toContainText(`Best pour${formatNumber(bestPour)}`);
  });
});

test('a loss says how far short it fell and why, and unlocks something @phone', async ({ page }) => {
  const lost = playUntil(({ phase }) => phase.kind === 'over', { bot: 'random' });
  const { timeline, move } = beforeLastPour(recordFor(lost));
  await openOwnRecord(page, recordFor(timeline));
  await playMove(page, true, timeline, move, 0);
  const { target, score } = timeline.state.table.bench;
  const result = page.getByRole('dialog');
  await expect(result).toContainText(`fell ${formatNumber(target - score)} short`);
  await expect(result).toContainText(causesOfLoss(timeline.state.table)[0].text);
  await expect(result.getByRole('region', { name: 'Unlocked' })).toContainText('Demolition');
});

test('the rack is reordered by a drag, and from a card by keys', async ({ page, hasTouch }) => {
  const timeline = playUntil(({ run, phase }) => run.catalysts.length === 3 && phase.kind === 'shop');
  await openRecord(page, recordFor(timeline));
  const slots = page.getByRole('region', { name: 'Catalysts' }).getByRole('button');
  const names = () => slots.evaluateAll((all) => all.map((slot) => slot.ariaLabel));
  await expect(slots).toHaveCount(3);
  const [first, second, third] = await names();
  await expectReady(page);
  if (hasTouch) {
    const finger = await fingerOn(page);
    await finger.down(await centreOf(slots.first()));
    for (const place of [1, 2]) await finger.move(await centreOf(slots.nth(place)));
    await finger.up();
  } else {
    await slots.first().dragTo(slots.last(), { steps: 3 });
  }
  await expect.poll(names).toEqual([second, third, first]);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await slots.first().press('Enter');
  await button(page, 'Move later').press('Enter');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Catalyst 2 of 3');
  await page.keyboard.press('Escape');
  await expect.poll(names).toEqual([third, second, first]);
});
