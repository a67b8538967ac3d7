import { defineConfig } from '@playwright/test';
import base, { server } from '../playwright.config.js';

export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: '../test-results',
  workers: 1,
  timeout: 900_000,
  webServer: { ...server, cwd: '..' },
  use: {
    ...base.use,
    contextOptions: { reducedMotion: 'no-preference' },
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  },
});
