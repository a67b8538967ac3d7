import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { NPM_INSTALL, ROOT, outside, shell } from './outside.js';

const folder = outside();
const clone = join(folder, 'clone');

const MADE = /(^|[\\/])(\.git|node_modules|dist|build|\.turbo|\.svelte-kit|test-results)$/;

// A repository of the files as they are now, so that changes are tested before they are committed.
beforeAll(async () => {
  cpSync(ROOT, clone, { recursive: true, filter: (path) => !MADE.test(relative(ROOT, path)) });
  const git = 'git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false';
  await shell(`${git} init && ${git} add --all && ${git} commit --message test`, clone);
});

test.each([
  ['project', '', join('node_modules', '.bin')],
  [
    'global',
    `--global --install-links --prefix "${join(folder, 'global')}"`,
    process.platform === 'win32' ? '.' : 'bin',
  ],
])('the command installs from a git URL (%s), and solves on its worker threads', async (name, flags, bin) => {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  await shell(`${NPM_INSTALL} ${flags} --allow-git=root "git+${pathToFileURL(clone)}"`, project);
  const patience = `"${join(project, bin, 'patience')}"`;
  await shell(`${patience} solve somerset --deals 1..2 --out - > wins.patience`, project);
  const result = JSON.parse(await shell(`${patience} run wins.patience --json`, project));
  expect(result).toMatchObject({ deal: 2, status: 'won' });
});
