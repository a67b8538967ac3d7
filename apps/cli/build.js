import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';

rmSync('dist', { recursive: true, force: true });

/** Node reads past a string far sooner than past an object's source, so the puzzles slow no other command's start. */
const jsonAsText = {
  name: 'json-as-text',
  transform: {
    filter: { id: /puzzles.*\.json$/ },
    handler: (json) => ({ code: `export default JSON.parse(${JSON.stringify(json)})`, moduleType: 'js' }),
  },
};

// The command, and the script that its threads run. Each holds all its dependencies, so nothing else is installed.
for (const [name, input] of Object.entries({ patience: 'src/main.ts', worker: 'src/survey/worker.ts' })) {
  await build({
    input,
    platform: 'node',
    plugins: [jsonAsText],
    // The `main` of jsonc-parser requires its other files in a way that a bundler cannot follow.
    resolve: { mainFields: ['module', 'main'] },
    // An import that is not found would otherwise be left out of the bundle, with only a warning.
    onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
    transform: { target: 'node20.19', define: { 'process.env.NODE_ENV': '"production"' } },
    output: { file: `dist/${name}.js`, format: 'cjs', strict: true, codeSplitting: false, minify: true },
  });
}

// Node starts CommonJS sooner than an ES module.
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
