// Packs the packages once for all the tests, as `npm run tarballs` does after its build.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { pack } from '../../setup/workspace.js';

declare module 'vitest' {
  interface ProvidedContext {
    tarballs: string;
  }
}

export default function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'patience-tarballs-'));
  pack(folder, { stdio: 'pipe' });
  project.provide('tarballs', folder);
  return () => rmSync(folder, { recursive: true });
}
