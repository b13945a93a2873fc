import { centreOf, expect, fingerOn } from './support';

/** Plays Royal Showdown as a person would: with a finger on a phone, and a mouse elsewhere. */
export function boardOn(page, hasTouch) {
  const square = (name) => page.locator(`[data-square=${name}]`);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const press = (locator) => (hasTouch ? locator.tap() : locator.click());
  const element = page.getByRole('group', { name: 'Chess board' });

  async function drag(from, to) {
    const [start, end] = [await centreOf(square(from)), await centreOf(square(to))];
    if (!hasTouch) return square(from).dragTo(square(to), { steps: 3 });
    const finger = await fingerOn(page);
    await finger.down(start);
    await finger.move({ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
    await finger.move(end);
    return finger.up();
  }

  return {
    element,
    square,
    button,
    drag,
    status: page.locator('[data-status]'),
    clock: (side) => page.getByRole('timer', { name: `${side}’s clock` }),
    pick: (name) => press(square(name)),
    choose: (name) => press(button(name)),

    async start(setup = {}) {
      const fields = Object.entries(setup).map(([key, value]) => [key, JSON.stringify(value)]);
      await page.goto(`#/royal-showdown/new?${new URLSearchParams(fields)}`);
      await expect(element).toBeVisible();
    },

    /** Taps out moves such as "e2e4 e7e5". */
    async play(moves) {
      for (const name of moves.match(/[a-h]\d/g)) await press(square(name));
    },

    /** What is drawn, as in "wk e1". */
    async expectPieces(...pieces) {
      for (const piece of pieces) await expect(page.locator(`[data-piece="${piece}"]`)).toBeVisible();
    },
  };
}

export function evenClocks(seconds, increment = 0) {
  return { w: { seconds, increment }, b: { seconds, increment } };
}
