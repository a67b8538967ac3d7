import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';

const port: number = Number(process.env.PORT ?? 4400);

// Vite's lock would refuse a run beside `npm start`, or just after another run's server was killed.
const command: string = 'vite preview --strictPort --bypass-lock';
export const server = { command, port, env: { PORT: String(port) }, timeout: 120_000 };

export default defineConfig({
  testDir: 'e2e',
  grep: new RegExp(process.env.TEST_TITLES ?? ''),
  fullyParallel: true,
  // Tests spend much of their time waiting, so even two cores have room for two.
  workers: Math.max(2, availableParallelism() >> 1),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  webServer: server,
  use: {
    // Tests of offline use and of animation turn these back on.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
    },
  },
});
