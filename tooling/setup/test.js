import { provideBrowser } from './browser.js';
import { install, pnpm } from './workspace.js';

install();
provideBrowser('chromium');
pnpm('turbo run lint typecheck test --concurrency=100%');
// Each browser suite spreads over the cores by itself.
pnpm('turbo run test:browser --concurrency=1');
