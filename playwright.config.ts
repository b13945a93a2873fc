import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  globalSetup: './tests/browser/global-setup.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // WebGL is drawn in software here, and a loaded machine makes it very slow.
  timeout: 240_000,
  expect: { timeout: 40_000 },
  use: {
    baseURL: process.env.ARCADE_URL,
    launchOptions: { executablePath: findBrowser(), args: ['--disable-background-networking'] },
  },
  projects: [
    { name: 'desktop', use: { viewport: { width: 1280, height: 720 } }, grepInvert: /@phone/ },
    {
      name: 'phone',
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
      grepInvert: /@desktop/,
    },
  ],
});
