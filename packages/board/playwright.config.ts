import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';

export default defineConfig({
  testDir: 'e2e',
  grep: new RegExp(process.env.TEST_TITLES ?? ''),
  fullyParallel: true,
  // Tests spend much of their time waiting, so even two cores have room for two.
  workers: Math.max(2, availableParallelism() >> 1),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  webServer: {
    command: 'vite build e2e/stage && vite preview e2e/stage --bypass-lock',
    port: Number(process.env.PORT ?? 4310),
    timeout: 180_000,
  },
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
    },
  },
});
