import { Rng } from '../../src/engine/core/rng';
import { bots } from '../../src/games/stacks/bots/bots';
import { gridOf } from '../../src/games/stacks/rules/grid';
import { rules } from '../../src/games/stacks/rules/rules';
import { recordFor, startTimeline } from '../support/records';
import { centreOf, expect, openOwnRecord } from './support';

/**
 * Lets a bot play until its next move would satisfy `isWanted`, and returns the game just before it:
 * its record, that move, and the states on either side.
 */
export function justBefore(setup, isWanted, bot = 'greedy') {
  const timeline = startTimeline(rules, setup);
  const rng = Rng.from('browser', 'bot');
  for (;;) {
    const before = timeline.state;
    const [seat] = rules.waitingOn(before);
    const move = bots[bot].choose({ view: before, seat, rng });
    const after = rules.apply(before, seat, move, 0).state;
    if (isWanted(after, before)) return { record: recordFor(timeline), move, before, after };
    timeline.play(seat, move);
  }
}

/** Stacks' screen. Its buttons say where things are; pointers go through them to the canvas. */
export function tableOn(page, hasTouch, cells = 19) {
  const nameOf = (cell) => (typeof cell === 'string' ? cell : gridOf(cells).names[cell]);
  const table = {
    cell: (cell) => page.getByRole('button', { name: new RegExp(`^${nameOf(cell)}:`) }),
    slot: (slot) => page.getByRole('button', { name: `Tray ${slot + 1}:` }),
    filledCells: page.getByRole('button', { name: /^[A-G]\d: (?!empty)/ }),
    figure: (label) => page.locator('header p', { hasText: label }),
    async settled() {
      await expect(page.locator('[aria-label=Table][aria-busy=false] canvas')).toBeVisible();
    },
    async open(record) {
      await openOwnRecord(page, record);
      await table.settled();
    },
    async start(query) {
      await page.goto(`#/stacks/new?${query}`);
      await table.settled();
    },
    async press(control) {
      const { x, y } = await centreOf(control);
      await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    },
    async place({ slot, cell }) {
      await table.press(table.slot(slot));
      await expect(table.slot(slot)).toHaveAttribute('aria-pressed', 'true');
      await table.press(table.cell(cell));
      await expect(page.locator('[aria-label^=Tray][aria-pressed=true]')).toHaveCount(0);
      await table.settled();
    },
    /** What every cell and slot says of itself. */
    read: () =>
      page.locator('[aria-label=Table] button').evaluateAll((all) => all.map((one) => one.ariaLabel)),
  };
  return table;
}
