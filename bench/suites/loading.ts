import { rulebook } from '../../src/games/rulebook';
import type { Figure, Suite } from '../benchmark';
import { playable, withArcade } from '../browser/arcade';
import type { Tab } from '../browser/arcade';

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const NO_LINK_DELAY = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };

const PAGES = [
  { name: 'the launcher', route: '', sign: '.shelf-game', seconds: 1.5 },
  ...rulebook.map(({ rules: { id } }) => ({
    name: id,
    route: `#/${id}/new`,
    sign: playable(id),
    seconds: 4,
  })),
];

/** From the start of a navigation until a frame has been drawn with `sign` in it, on the page's own clock. */
async function secondsToOpen({ page }: Tab, route: string, sign: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(route, { waitUntil: 'commit' });
  const shownAt = await page.waitForFunction(`document.querySelector('${sign}') && performance.now()`);
  return Number(await shownAt.jsonValue()) / 1000;
}

export const run: Suite = () =>
  withArcade(async (arcade) => {
    const figures: Figure[] = [];
    for (const { name, route, sign, seconds } of PAGES) {
      const unthrottled = await arcade.onNewPhone((tab) => secondsToOpen(tab, route, sign));
      await arcade.onNewPhone(async (tab) => {
        const { page, session } = tab;
        await session.send('Network.enable');
        await session.send('Network.emulateNetworkConditions', SLOW_LINK);
        const first = await secondsToOpen(tab, route, sign);
        await session.send('Network.emulateNetworkConditions', NO_LINK_DELAY);
        await page.evaluate('navigator.serviceWorker.ready.then(() => true)');
        await session.send('Network.emulateNetworkConditions', SLOW_LINK);
        const second = await secondsToOpen(tab, route, sign);
        const baseline = { name: 'a first visit with no throttling', value: unthrottled };
        figures.push(
          { name: `${name}, first visit`, value: first, unit: 's', baseline, target: `${seconds} s` },
          { name: `${name}, second visit`, value: second, unit: 's', baseline, target: 'under 1 s' },
        );
      });
    }
    return figures;
  });
