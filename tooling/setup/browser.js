import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pnpm, run } from './workspace.js';

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Leaves a Chromium in CHROMIUM_PATH, or else Playwright's own where Playwright looks for it. */
export function provideBrowser() {
  let browser = process.env.CHROMIUM_PATH || onPath('chromium', 'chromium-browser', 'google-chrome');
  if (!browser && process.getuid?.() === 0 && onPath('apt-get')) {
    run('apt-get update && apt-get install --yes chromium');
    browser = onPath('chromium');
  }
  if (browser) process.env.CHROMIUM_PATH = browser;
  else pnpm('--filter=@patience/web exec playwright install chromium');
}
