import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SCRIPT: RegExp = /\.(?:patience|jsonl)$/i;

/** The records and logs under a folder, by name. Any other source that was named on the command line is itself. */
export function sourcesAt(path: string, visited: Set<string> = new Set()): string[] {
  const isNamed = visited.size === 0;
  if (isNamed && path === '-') return [path];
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
    return names.sort().flatMap((name) => sourcesAt(join(path, name), visited));
  } catch {
    // Reading it will give the reason.
    return isNamed || isFolder || SCRIPT.test(path) ? [path] : [];
  }
}
