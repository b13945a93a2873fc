import { FRAME } from '../../src/games/pour-decisions/scene/frame';
import { expect, expectReady, fingerOn } from './support';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Where a cell of the beaker is on the screen. */
export async function spotAt(page, column, row) {
  const { x, y, width, height } = await page.getByLabel(/^Beaker/).boundingBox();
  return {
    x: x + ((column - FRAME.left) / FRAME.width) * width,
    y: y + ((row - FRAME.top) / FRAME.height) * height,
  };
}

/** Aims and pours as the device would: a drag and the Pour button, or a click. */
export async function pourAt(page, hasTouch, column) {
  await expectReady(page);
  const spot = await spotAt(page, column, 27);
  if (!hasTouch) return page.mouse.click(spot.x, spot.y);
  const finger = await fingerOn(page);
  await finger.down(await spotAt(page, 40, 27));
  await finger.move(spot);
  await finger.up();
  await button(page, /^Pour (\d|last)/).click();
}

export async function skipPour(page) {
  await expect(button(page, /^Speed/)).toBeVisible();
  await page.keyboard.press('Space');
  await expect(button(page, /^Speed/)).toBeHidden();
}
