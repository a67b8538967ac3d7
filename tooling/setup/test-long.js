import { provideBrowser } from './browser.js';
import { install, pnpm } from './workspace.js';

process.env.TEST_TITLES = '@long';

install();
// Only the whole browser can tell whether the site is installable.
provideBrowser('chromium');
pnpm('turbo run test test:install --concurrency=100%');
pnpm('turbo run test:browser --concurrency=1');
