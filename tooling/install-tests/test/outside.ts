import { exec } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, inject } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

export const NPM_INSTALL = 'npm install --prefer-offline --no-audit --no-fund';

export const TARBALLS = readdirSync(inject('tarballs')).map((name) => join(inject('tarballs'), name));

/** The code blocks in one language on a page of the manual. */
export function examplesIn(page: string, language: string) {
  const blocks = readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(\w+)\n([^]*?)^```/gm);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

/** A folder outside the checkout, which lasts for one file of tests. */
export function outside() {
  const folder = mkdtempSync(join(tmpdir(), 'patience-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** What the package manager running these tests sets would not be in a user's shell. */
const INHERITED =
  /^(npm_config_(user_agent|allow_scripts)|npm_(package|lifecycle)_.*|NODE_PATH|NODE_ENV|INIT_CWD|TURBO_.*|FORCE_COLOR)$/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));

/** Runs a command, and gives its standard output. */
export function shell(command: string, cwd: string) {
  return new Promise<string>((resolve, reject) => {
    exec(command, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(error.message + stdout)) : resolve(stdout),
    );
  });
}
