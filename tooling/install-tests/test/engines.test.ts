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
