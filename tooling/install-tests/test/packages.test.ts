// What each package must be, as it is published.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { describe, expect, inject, test } from 'vitest';
import { ROOT } from './outside.js';

describe.each(readdirSync(join(ROOT, 'packages')))('@patience/%s', (name) => {
  test('passes publint', async () => {
    const tarball = new Uint8Array(readFileSync(join(inject('tarballs'), `patience-${name}.tgz`))).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });
});
