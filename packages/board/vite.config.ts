import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

// One classic script with everything in it, so that it works from any page, even one opened as a file.
export default defineConfig({
  plugins: [svelte()],
  define: { 'process.env.NODE_ENV': '"production"' },
  logLevel: 'warn',
  build: {
    emptyOutDir: false,
    license: { fileName: 'patience-board.licences.md' },
    lib: {
      entry: 'src/element/PatienceBoard.svelte',
      name: 'PatienceBoard',
      formats: ['iife'],
      fileName: () => 'patience-board.js',
    },
  },
});
