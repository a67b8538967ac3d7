// These scripts run before anything is installed, so they are plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { URL, fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));

const { engines, packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Whether this Node is in one part of `engines`, written as "^20.19" or ">=24". */
function isRunning(range) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const [leastMajor, leastMinor = 0] = range.match(/\d+/g).map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && range.includes('>=');
}

// npm and pnpm only warn, and the build would then fail with a message that names no cause.
if (!engines.node.split('||').some(isRunning)) {
  console.error(`Patience needs Node ${engines.node}, and this is ${process.versions.node}.`);
  process.exit(1);
}

process.env.TURBO_TELEMETRY_DISABLED = '1';
// npm passes this on from .npmrc, and npx would take it for a flag and warn. It reads the file itself.
delete process.env.npm_config_allow_scripts;

/** Runs a command in the workspace's root, and ends this process if it fails. */
export function run(command, options = {}) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: ROOT,
    shell: true,
    stdio: 'inherit',
    ...options,
  });
  if (status === 0) return;
  process.stderr.write(`${stdout ?? ''}${stderr ?? ''}`);
  process.exit(status ?? 1);
}

/** Runs the workspace's own version of pnpm, which need not be installed. */
export function pnpm(command, options) {
  run(`npx --yes ${packageManager} ${command}`, options);
}

export function install() {
  pnpm('install --frozen-lockfile --ignore-scripts');
}

/** Installs what the CLI needs and builds it. It speaks only if it fails, leaving the streams to the CLI itself. */
export function buildCli() {
  const options = { stdio: ['ignore', 'pipe', 'pipe'] };
  pnpm('install --frozen-lockfile --ignore-scripts --filter=patience --filter=@patience/cli...', options);
  pnpm('turbo run build --filter=@patience/cli', options);
}

/** Packs each built package into a folder. The names have no version, so a later tarball replaces an earlier one. */
export function pack(folder, options) {
  pnpm(`--filter "./packages/*" pack --out "${join(folder, '%s.tgz')}"`, options);
}
