import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, failureOf } from '../failure.js';
import { isSameFile } from '../files.js';

const SCRIPT: RegExp = /\.(?:patience|jsonl)$/i;

function kindOf(path: string): 'folder' | 'file' | 'other' {
  try {
    const stats = statSync(path);
    return stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : 'other';
  } catch {
    // Reading it will give the reason.
    return 'file';
  }
}

function* walk(folder: string, visited: Set<string>): Generator<string | Failure> {
  let names: string[];
  try {
    // A symbolic link may lead back to a folder above it.
    const real = realpathSync(folder);
    if (visited.has(real)) return;
    visited.add(real);
    names = readdirSync(folder).sort();
  } catch (error) {
    return yield failureOf(error, folder);
  }
  for (const name of names.filter((each) => !each.startsWith('.') && each !== 'node_modules')) {
    const path = join(folder, name);
    const kind = kindOf(path);
    if (kind === 'folder') yield* walk(path, visited);
    else if (kind === 'file' && SCRIPT.test(name)) yield path;
  }
}

/**
 * The records and logs under a folder, by name, with a `Failure` for what cannot be listed. Any other source is itself.
 * @param except A file to leave out of the folder.
 */
export function sourcesAt(source: string, except?: string): (string | Failure)[] {
  if (source === '-' || kindOf(source) !== 'folder') return [source];
  const found = [...walk(source, new Set())].filter(
    (each) => !(except && typeof each === 'string' && isSameFile(each, except)),
  );
  return found.length > 0 ? found : [new Failure('this folder holds no *.patience or *.jsonl file to run', source)];
}
