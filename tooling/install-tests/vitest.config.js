import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { globalSetup: 'test/pack.ts', expect: { poll: { timeout: 60_000 } } } });
