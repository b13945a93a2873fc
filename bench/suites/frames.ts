import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from 'es-toolkit';
import { itemAt } from '../../src/engine/core/arrays';
import { recordText } from '../../src/engine/core/record';
import type { Figure, Suite } from '../benchmark';
import { importSave, withArcade } from '../browser/arcade';
import type { Tab } from '../browser/arcade';
import { busiestScenes } from '../browser/scenes';
import type { Scene } from '../browser/scenes';
import { scriptTimeDuring } from '../browser/script-time';
import type { ScriptTime } from '../browser/script-time';

const THROTTLE = 4;
const COUNTDOWN_MS = 1500;
const WARM_UP_MS = 4000;
const WATCH_MS = 12_000;
const KEY_GAP_MS = 150;

async function play({ page }: Tab, { keys }: Scene, milliseconds: number): Promise<void> {
  const end = performance.now() + milliseconds;
  for (let count = 0; performance.now() < end; count++) {
    if (keys.length > 0) await page.keyboard.press(itemAt(keys, count % keys.length));
    await sleep(KEY_GAP_MS);
  }
}

async function measure(tab: Tab, scene: Scene, rate: number): Promise<ScriptTime> {
  await importSave(tab, scene.record.game, recordText(scene.record));
  if (scene.opening) await tab.page.keyboard.press(scene.opening, { delay: COUNTDOWN_MS });
  await play(tab, scene, WARM_UP_MS);
  await tab.session.send('Emulation.setCPUThrottlingRate', { rate });
  return scriptTimeDuring(tab.session, () => play(tab, scene, WATCH_MS));
}

/** Its arguments name the games to measure; by default all. */
export const run: Suite = (args) =>
  withArcade(async (arcade) => {
    const figures: Figure[] = [];
    for (const scene of busiestScenes()) {
      const { game } = scene.record;
      if (args.length > 0 && !args.includes(game)) continue;
      const plain = await arcade.onNewPhone((tab) => measure(tab, scene, 1));
      const slow = await arcade.onNewPhone((tab) => measure(tab, scene, THROTTLE));
      figures.push(
        {
          name: `${game}, script in a frame, 95th percentile of ${slow.frames.length}`,
          value: percentile(slow.frames, 95),
          unit: 'ms',
          baseline: { name: 'unthrottled', value: percentile(plain.frames, 95) },
          target: 'under 8 ms',
        },
        {
          name: `${game}, the longest script`,
          value: slow.longestMs,
          unit: 'ms',
          baseline: { name: 'unthrottled', value: plain.longestMs },
          target: 'under 50 ms',
        },
      );
    }
    return figures;
  });
