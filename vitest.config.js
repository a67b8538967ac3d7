import { defineConfig } from 'vitest/config';

// Built code runs as Node loads it. Through vitest's own loader, the kernel and the solver are many times slower.
export default defineConfig({ test: { server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } } } });
