import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import type { BrowserContextOptions, CDPSession, Page } from '@playwright/test';
import { findBrowser } from '../../scripts/browser.mjs';
import { DRAW_NOTHING } from '../../scripts/draw-nothing';
import { onlineGames, rulebook } from '../../src/games/rulebook';
import { builtSite } from '../../src/server/package-files';
import { createServer } from '../../src/server/server';

const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};

export interface Tab {
  readonly page: Page;
  readonly session: CDPSession;
}

export interface Arcade {
  /** Does something on a phone that has never seen the site. */
  onNewPhone<Result>(work: (tab: Tab) => Promise<Result>): Promise<Result>;
}

/** Builds the site if need be, and serves it with a throwaway database on loopback, to a headless Chromium. */
export async function withArcade<Result>(work: (arcade: Arcade) => Promise<Result>): Promise<Result> {
  const build = `(await import('./scripts/prepare.mjs')).build()`;
  execFileSync(process.execPath, ['--input-type=module', '-e', build], { stdio: 'ignore' });
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
  const app = await createServer({
    site: builtSite(),
    games: onlineGames,
    databaseUrl: join(folder, 'rooms.db'),
    askBot: () => Promise.reject(new Error('The benchmark opens no rooms.')),
    ranking: { games: rulebook, verify: () => Promise.reject(new Error('The benchmark posts no scores.')) },
  });
  const baseURL = `${await app.listen({ host: '127.0.0.1', port: 0 })}/`;
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--disable-background-networking'],
  });
  try {
    return await work({
      async onNewPhone(visit) {
        // The site's own policy would refuse the expressions that the benchmarks wait on.
        const context = await browser.newContext({ ...PHONE, baseURL, bypassCSP: true });
        await context.addInitScript(DRAW_NOTHING);
        const page = await context.newPage();
        page.setDefaultTimeout(120_000);
        return visit({ page, session: await context.newCDPSession(page) }).finally(() => context.close());
      },
    });
  } finally {
    await browser.close();
    await app.close();
    rmSync(folder, { recursive: true });
  }
}

/** What is on the page once a game can be played. */
export function playable(game: string): string {
  return game === 'royal-showdown'
    ? '[data-game-frame] [aria-label="Chess board"]'
    : '[data-game-frame] canvas[data-engine]';
}

/** Opens a save as a player would, and waits until it can be played. */
export async function importSave({ page }: Tab, game: string, text: string): Promise<void> {
  await page.goto(`#/${game}`);
  await page.getByRole('button', { name: 'Saved games' }).click();
  const file = { name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
  await page.locator(playable(game)).first().waitFor({ state: 'attached' });
}
