import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SCRIPT: RegExp = /\.(?:patience|jsonl)$/i;

/** @param isNamed Whether the path was given on the command line, and not found in a folder. */
function walk(path: string, visited: Set<string>, isNamed: boolean = false): string[] {
  let isFolder = false;
  try {
    const stats = statSync(path);
    isFolder = stats.isDirectory();
    if (!isFolder) return isNamed || (stats.isFile() && SCRIPT.test(path)) ? [path] : [];
    // A symbolic link may lead back to a folder above it.
    const real = realpathSync(path);
    if (visited.has(real)) return [];
    visited.add(real);
    const names = readdirSync(path).filter((name) => !name.startsWith('.') && name !== 'node_modules');
    return names.sort().flatMap((name) => walk(join(path, name), visited));
  } catch {
    // Reading it will give the reason.
    return isNamed || isFolder || SCRIPT.test(path) ? [path] : [];
  }
}

/** The records and logs under a folder, by name. Any other source is itself. */
export function sourcesAt(source: string): string[] {
  return source === '-' ? [source] : walk(source, new Set(), true);
}
