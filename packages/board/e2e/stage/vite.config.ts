import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

// The README's Svelte examples are built as a user's own components would be: against the packaged files.
const readme = readFileSync(join(import.meta.dirname, '../../README.md'), 'utf8');
const examples = join(import.meta.dirname, 'dist');
mkdirSync(examples, { recursive: true });
[...readme.matchAll(/```svelte\n(.*?)```/gs)].forEach(([, code], i) =>
  writeFileSync(join(examples, `${i}.svelte`), code),
);

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  build: { outDir: 'build' },
  preview: { port: Number(process.env.PORT ?? 4310), strictPort: true },
  logLevel: 'warn',
});
