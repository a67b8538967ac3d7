import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testNamePattern: process.env.TEST_TITLES,
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Built code runs as Node loads it. Through vitest's own loader, the kernel and the solver are many times slower.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
