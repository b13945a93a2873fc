import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/**
 * @param {readonly string[]} names
 * @returns {string | undefined}
 */
function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * The browser named by CHROME_BIN, else the first on PATH. Undefined means Playwright's own.
 * @returns {string | undefined}
 */
export function findBrowser() {
  return process.env.CHROME_BIN || findOnPath(NAMES);
}

/** @returns {string | undefined} */
export function findFirefox() {
  return process.env.FIREFOX_BIN || findOnPath(['firefox-esr', 'firefox']);
}
