import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { PreprocessorGroup } from 'svelte/compiler';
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

/** Styles go into the script as strings, which no minifier looks inside. */
const tightStyles: PreprocessorGroup = {
  style: ({ content }) => ({ code: content.replace(/\/\*.*?\*\//gs, '').replace(/\s+/g, ' ') }),
};

/** Opens the element's script. It cannot be in the source, since Svelte reaches for `window` as soon as it loads. */
const ONCE_IN_A_BROWSER: string = "if (!globalThis.customElements || customElements.get('patience-board')) return;";

// The element, or with `--mode solver` its second script. Neither has an `import` or `export` statement, so each runs
// as a classic script from any page, even one opened as a file, and equally as a module.
export default defineConfig(({ mode }) => {
  const [name, entry] = mode === 'solver' ? ['patience-solver', 'solver/index.ts'] : ['patience-board', 'index.ts'];
  return {
    plugins: [
      svelte({
        configFile: false,
        emitCss: false,
        preprocess: tightStyles,
        compilerOptions: { discloseVersion: false },
      }),
      asciiOnly,
    ],
    define: { 'process.env.NODE_ENV': '"production"' },
    logLevel: 'warn',
    build: {
      target: oldestBrowsers,
      emptyOutDir: false,
      license: { fileName: `${name}.licences.md` },
      lib: { entry: `src/element/${entry}`, name: 'unused', formats: ['iife'], fileName: () => `${name}.js` },
      rolldownOptions: {
        external: ['./patience-solver.js'],
        makeAbsoluteExternalsRelative: false,
        output: { strict: true, intro: mode === 'solver' ? '' : ONCE_IN_A_BROWSER },
      },
    },
  };
});
