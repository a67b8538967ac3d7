import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { build as buildWithConstants } from 'rolldown';

/** Modules that are slow to load and seldom needed, with the entry that is bundled for each. */
const ON_DEMAND = {
  fflate: 'fflate/browser',
  '@scure/base': '@scure/base',
  // Its default entry requires its other files in a way that a bundler cannot follow.
  'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
  xstate: 'xstate',
  'node:child_process': 'node:child_process',
};

/** Loads each of those when one of its names is first used, instead of at every start. */
const onDemand = {
  name: 'on-demand',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^(${Object.keys(ON_DEMAND).join('|')})$`) }, ({ path, namespace, resolveDir }) =>
      namespace === 'on-demand' ? undefined : { path, namespace: 'on-demand', pluginData: resolveDir },
    );
    onLoad({ filter: /./, namespace: 'on-demand' }, ({ path, pluginData }) => {
      // The proxy is the prototype, because an import copies a module's own names at once, and inherits the rest.
      const proxy = `new Proxy({}, { get: (_, name) => require('${ON_DEMAND[path]}')[name] })`;
      return { contents: `module.exports = Object.create(${proxy});`, resolveDir: pluginData };
    });
  },
};

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { patience: 'src/launch.ts', bundle: 'src/main.ts' },
  outdir: 'dist',
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20.19',
  format: 'cjs',
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [onDemand],
});

// esbuild turns each module's constants into variables, which costs the solver an eighth of its speed.
await buildWithConstants({
  input: 'src/survey/worker.ts',
  platform: 'node',
  output: { file: 'dist/worker.js', format: 'cjs', strict: true, minify: true },
});

// Node starts CommonJS sooner than an ES module.
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');

// esbuild leaves other characters in patterns, and with even one the whole text takes twice the room and is slower to read.
const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
writeFileSync('dist/bundle.js', readFileSync('dist/bundle.js', 'utf8').replace(/[\x80-\uffff]/g, escaped));

// Each run adds what it compiles to the saved bytecode.
for (const command of ['run - --game pas-seul --deal 1', 'deal pas-seul 1']) {
  execFileSync(process.execPath, ['dist/patience.js', ...command.split(' ')], {
    input: 'draw 2S-4',
    env: { ...process.env, PATIENCE_WRITE_BYTECODE: '1' },
  });
}
