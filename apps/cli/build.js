import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';

// One CommonJS file: Node starts it sooner than an ES module, and worker threads load the same file.
await build({
  entryPoints: ['src/main.ts'],
  outfile: 'dist/patience.js',
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20.19',
  format: 'cjs',
  // The browser build of fflate is the same code without worker threads, which links do not use.
  alias: { fflate: 'fflate/browser' },
  nodePaths: ['../../packages/replay/node_modules'],
  banner: { js: '#!/usr/bin/env node' },
});
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
