import { boxesOf } from './boxes';
import { gameAt } from './harvest-hallow-support';
import { button, createRoom, PHONE, takeSeat, test as online } from './online-support';
import { expect, openRecord, test } from './support';

const SIDEWAYS = { width: 640, height: 360 };

test('an end screen’s buttons leave room for the result, either way up @phone', async ({ page }) => {
  await openRecord(
    page,
    gameAt(2, 'second-1', ({ phase }) => phase === 'over', { scenario: 1 }),
  );
  await expect(button(page, /^Next/)).toBeVisible();
  async function rows() {
    const boxes = await boxesOf(page.getByRole('dialog').locator('.button-primary, .button-plain'));
    return new Set(boxes.map(({ top }) => Math.round(top))).size;
  }
  await expect.soft.poll(rows, { timeout: 5000 }).toBe(2);
  await button(page, 'Close').tap();
  expect.soft((await button(page, 'Show the result').boundingBox()).height).toBeLessThan(48);
  await button(page, 'Show the result').tap();
  await page.setViewportSize(SIDEWAYS);
  await expect.poll(rows).toBe(1);
});

online(
  'a guest on a phone on its side sees what the room waits for @desktop',
  async ({ arcade, newDevice }) => {
    const host = await newDevice(arcade.url(0));
    await createRoom(host, 'harvest-hallow', 'Ada');
    const guest = await newDevice(arcade.url(0), { ...PHONE, viewport: SIDEWAYS });
    await guest.goto(host.url());
    await takeSeat(guest, 'Cy');
    await expect(guest.getByText('Waiting for the host to start.')).toBeInViewport({
      ratio: 1,
      timeout: 5000,
    });
  },
);
