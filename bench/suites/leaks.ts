import { range } from 'es-toolkit';
import { keysOf } from '../../src/engine/core/arrays';
import { rulebook } from '../../src/games/rulebook';
import type { Suite } from '../benchmark';
import { playable, withArcade } from '../browser/arcade';
import type { Tab } from '../browser/arcade';
import { heapOf } from '../browser/heap';

const VISITS = 20;
/** Code, fonts and compiled functions arrive during the first few. */
const WARM_UP_VISITS = 4;
/** react-three-fiber lets go of a context half a second after its canvas has gone. */
const RELEASE_MS = 1200;

/** Pages outside a match that hold a stage, a worker or a board of their own, with what shows that each has loaded. */
const SIDE_PAGES = {
  '/today': '[aria-label=Challenges]',
  '/stacks/journey': 'canvas[data-engine]',
  '/royal-showdown/puzzles/rated': '[data-fen]',
  '/pour-decisions/sandbox': 'canvas[data-engine]',
};

/** Counts what each WebGL context has made and not deleted. A lost context holds nothing. */
const COUNT_GPU_OBJECTS = `{
  const held = new Map();
  for (const kind of ['Buffer', 'Texture']) {
    for (const [verb, change] of [['create', 1], ['delete', -1]]) {
      const original = WebGL2RenderingContext.prototype[verb + kind];
      WebGL2RenderingContext.prototype[verb + kind] = function (...args) {
        if (!held.has(this)) held.set(this, { Buffer: 0, Texture: 0 });
        held.get(this)[kind] += change;
        return original.apply(this, args);
      };
    }
  }
  window.gpuObjects = (kind) => {
    for (const context of held.keys()) if (context.isContextLost()) held.delete(context);
    return [...held.values()].reduce((total, counts) => total + counts[kind], 0);
  };
}`;

type Holdings = Record<
  'geometry buffers' | 'textures' | 'listeners' | 'DOM nodes' | 'MB of data' | 'MB of code',
  number
>;

async function holdingsOf({ page, session }: Tab): Promise<Holdings> {
  await page.waitForTimeout(RELEASE_MS);
  const buffers = await page.evaluate<number>(`gpuObjects('Buffer')`);
  const textures = await page.evaluate<number>(`gpuObjects('Texture')`);
  for (const _ of range(2)) await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const { code, data } = await heapOf(session);
  return {
    'geometry buffers': buffers,
    textures,
    listeners: jsEventListeners,
    'DOM nodes': nodes,
    'MB of data': data / 1e6,
    'MB of code': code / 1e6,
  };
}

/** It waits by expressions, because a handle to an element would itself keep the page alive. Returns where it was. */
async function visit({ page }: Tab, route: string, loaded: string): Promise<string> {
  await page.evaluate(`location.hash = '${route}'`);
  await page.waitForFunction(`!!document.querySelector('${loaded}')`);
  const { hash } = new URL(page.url());
  await page.evaluate(`location.hash = '/'`);
  await page.waitForFunction(`!!document.querySelector('.shelf')`);
  return hash;
}

/** Returns the route of its page. */
async function makeLeague({ page }: Tab): Promise<string> {
  await page.goto('#/today');
  await page.getByRole('button', { name: 'New league' }).click();
  await page.getByLabel('The league’s name').fill('Benchmark');
  await page.getByRole('button', { name: 'Make the league' }).click();
  await page.waitForURL(/league\//);
  return new URL(page.url()).hash;
}

async function visitEveryGame(tab: Tab, saves: Map<string, string>, league: string): Promise<void> {
  for (const { id } of rulebook.map(({ rules }) => rules)) {
    const fresh = `/${id}/new${id === 'harvest-hallow' ? '?festival=true' : ''}`;
    saves.set(id, await visit(tab, saves.get(id) ?? fresh, playable(id)));
  }
  for (const [route, loaded] of Object.entries(SIDE_PAGES)) await visit(tab, route, loaded);
  await visit(tab, league, '[aria-label=Table]');
}

export const run: Suite = () =>
  withArcade((arcade) =>
    arcade.onNewPhone(async (tab) => {
      await tab.page.addInitScript(COUNT_GPU_OBJECTS);
      const league = await makeLeague(tab);
      await tab.page.goto('');
      const saves = new Map<string, string>();
      for (const _ of range(WARM_UP_VISITS)) await visitEveryGame(tab, saves, league);
      const before = await holdingsOf(tab);
      for (const _ of range(VISITS - WARM_UP_VISITS)) await visitEveryGame(tab, saves, league);
      const after = await holdingsOf(tab);
      return keysOf(after).map((unit) => ({
        name: `held after ${VISITS} visits to every game`,
        value: after[unit],
        unit,
        baseline: { name: `after ${WARM_UP_VISITS}`, value: before[unit] },
        target: 'level',
      }));
    }),
  );
