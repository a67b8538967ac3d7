import { provideBrowser } from './browser.js';
import { install, pnpm } from './workspace.js';

install();
provideBrowser('firefox');
provideBrowser('webkit');
pnpm('turbo run test:cross-browser');
