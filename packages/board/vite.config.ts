import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import oldestBrowsers from '../../tooling/oldest-browsers.json' with { type: 'json' };

/**
 * A classic script is decoded in its page's encoding, whatever that is. The bundler's own `charset` option leaves
 * `String.raw` templates alone; ours are all regular expressions, where an escape means the same as its character.
 */
const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_, bundle) {
    const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') file.code = file.code.replace(/[\x80-\uffff]/g, escape);
    }
  },
};

// One classic script with everything in it, so that it works from any page, even one opened as a file.
export default defineConfig({
  plugins: [svelte(), asciiOnly],
  define: { 'process.env.NODE_ENV': '"production"' },
  logLevel: 'warn',
  build: {
    target: oldestBrowsers,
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
