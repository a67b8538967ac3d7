import { existsSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, buildCli } from './workspace.js';

const cli = join(ROOT, 'apps/cli/dist/patience.js');

/** Asking pnpm and turbo takes seconds even when there is nothing to do, so the files' times are asked first. */
function isStale() {
  const packages = readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}`);
  const folders = ['apps/cli', ...packages].map((name) => join(ROOT, name, 'src')).filter(existsSync);
  const sources = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const settings = ['pnpm-lock.yaml', 'apps/cli/build.js', 'apps/cli/package.json'].map((name) => join(ROOT, name));
  const built = statSync(cli, { throwIfNoEntry: false })?.mtimeMs ?? -Infinity;
  return [...settings, ...folders, ...sources].some((path) => statSync(path).mtimeMs > built);
}

if (isStale()) {
  if (process.stderr.isTTY) console.error('Building the patience command...');
  const started = new Date();
  buildCli();
  // turbo leaves a build that is still right untouched.
  utimesSync(cli, started, started);
}
// npm runs scripts in the root, and the files named are where the user is.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(cli));
