import { GAMES, isBuilder } from '@patience/rules';
import adapter from '@sveltejs/adapter-static';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig, type Plugin } from 'vite';
import oldestBrowsers from '../../tooling/oldest-browsers.json' with { type: 'json' };

/**
 * Has Chromium compile each script whole, off the page's thread, and not piecemeal during a game's first move.
 * The hint must open the file, and Vite puts its list of preloads above any banner.
 */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

export default defineConfig({
  // A component with no rune would be compiled in Svelte's legacy mode, whose code every page would then load.
  plugins: [
    sveltekit({ adapter: adapter(), compilerOptions: { runes: true, discloseVersion: false } }),
    compileEagerly,
  ],
  define: { GAMES_IN_CODE: GAMES.filter((game) => !isBuilder(game)).map(({ name, title }) => ({ name, title })) },
  build: {
    target: oldestBrowsers,
    // What the home page needs, nearly every page does. As one script it compresses better than as twenty small ones.
    // The same goes for what the table adds to it.
    rolldownOptions: {
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
      output: {
        codeSplitting: {
          groups: [
            { name: 'common', test: /routes.\+(layout|page)\.svelte$/, priority: 1 },
            { name: 'table', test: /routes.play..game..\+page\.svelte$/ },
          ],
        },
      },
    },
  },
  worker: { format: 'es' },
  preview: { port: Number(process.env.PORT ?? 4173) },
});
