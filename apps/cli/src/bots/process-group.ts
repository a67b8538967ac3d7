// A bot runs in a process group of its own, so that whatever it starts can be stopped with it.
import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { exitCodeOf } from '../exit-codes.js';

const WINDOWS: boolean = process.platform === 'win32';

/** The process ids of the groups' leaders. */
const running: Set<number> = new Set();

/** Stops a child and all that it started. */
export function killGroup({ pid }: { readonly pid?: number }): void {
  if (pid === undefined || !running.delete(pid)) return;
  try {
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The group had ended by itself.
  }
}

// A terminal's signals do not reach another group, so the groups are stopped here, however this process ends.
process.on('exit', () => running.forEach((pid) => killGroup({ pid })));
for (const signal of ['SIGHUP', 'SIGTERM', 'SIGQUIT'] as const) {
  process.on(signal, () => process.exit(exitCodeOf(signal)));
}

/** Programs such as sudo and package managers put the command line, and so the deals, in the environment. */
function withoutDeals(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(environment).filter(([, value]) => !value?.includes('--deals')));
}

/** Has the system's shell run a command. */
export function startGroup(command: string): ChildProcessWithoutNullStreams {
  // This replaces the arguments that `ps` shows.
  process.title = 'patience autoplay';
  const child = spawn(command, { shell: true, detached: !WINDOWS, env: withoutDeals(process.env) });
  if (child.pid !== undefined) running.add(child.pid);
  return child.once('exit', () => killGroup(child));
}
