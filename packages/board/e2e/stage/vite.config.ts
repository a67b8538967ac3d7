import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  build: { outDir: 'build' },
  preview: { port: 4310, strictPort: true },
  logLevel: 'warn',
});
