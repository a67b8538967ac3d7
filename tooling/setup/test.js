import { provideBrowser } from './browser.js';
import { install, pnpm } from './workspace.js';

// A test that is slow by nature has @long in its title, and is left to `npm run test:long`.
process.env.TEST_TITLES = '^(?!.*@long)';

install();
provideBrowser('chromium-headless-shell');
pnpm('turbo run lint typecheck test --concurrency=100%');
// Each browser suite spreads over the cores by itself.
pnpm('turbo run test:browser --concurrency=1');
