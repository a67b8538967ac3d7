import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { ROOT } from './outside.js';

const read = (name: string) => readFileSync(join(ROOT, name), 'utf8');

/**
 * ESLint's packages ask for 22.13 where we promise 22.12, on which they run all the same. So installs cannot use
 * pnpm's `engineStrict`, and this test stands in for it. The WebAssembly bundler is only for unusual processors.
 */
const EXCUSED = /^(@eslint\/|eslint(-scope|-visitor-keys)?@|espree@|@rolldown\/binding-wasm32)/;

test('every dependency supports every version of Node that we promise', () => {
  const promised = JSON.parse(read('package.json')).engines.node;
  const entries = read('pnpm-lock.yaml').matchAll(/^ {2}'?(\S+?)'?:\n.*\n {4}engines: \{node: '?([^',}]+)/gm);
  const ranges = [...entries].map(([, name, range]) => ({ name, range }));
  expect(ranges.map(({ name }) => name)).toContainEqual(expect.stringMatching(/^vite@/));
  const covers = ({ name, range }) => {
    const allowed = EXCUSED.test(name) ? range.replace('^22.13.0', '^22.12.0') : range;
    return subset(promised, allowed);
  };
  expect(ranges.filter((dependency) => !covers(dependency))).toEqual([]);
});

test.each([
  ['18.20.0', 1],
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['23.5.0', 1],
  ['26.0.0', 0],
])('on Node %s the set-up scripts exit with %i', (version, status) => {
  const script = `Object.defineProperty(process.versions, 'node', { value: '${version}' }); import('./tooling/setup/workspace.js')`;
  const result = spawnSync(process.execPath, ['--eval', script], { cwd: ROOT, encoding: 'utf8' });
  expect([result.status, result.stderr.includes('needs Node')]).toEqual([status, status === 1]);
});
