import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testNamePattern: process.env.TEST_TITLES,
    // Built code runs as Node loads it. Through vitest's own loader, the kernel and the solver are many times slower.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
