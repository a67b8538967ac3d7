import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../dist/patience.js', import.meta.url));

export const example = (name: string) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));

export const movesIn = (name: string) => readFileSync(example(name), 'utf8').match(/\bdraw\b|\b\w[CDHS]-\w+/g)!;

/** Splits a command at its spaces; each further argument stays whole. */
const argumentsOf = (command: string | string[]) => {
  const [words, ...more] = [command].flat();
  return [CLI, ...words.split(' ').filter(Boolean), ...more];
};

/** An empty folder to run the built command in, which lasts for one test. */
export function desk(files: Record<string, string | Uint8Array> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'patience-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    PATIENCE_HOME: join(cwd, 'home'),
    TERM: 'xterm',
    FORCE_COLOR: '1',
  };
  const path = (name: string) => join(cwd, name);
  const write = (name: string, text: string | Uint8Array) => writeFileSync(path(name), text);
  Object.entries(files).forEach(([name, text]) => write(name, text));
  return {
    cwd,
    env,
    path,
    write,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    run(command: string | string[], input: string | Uint8Array = '') {
      const { status, stdout, stderr } = spawnSync(process.execPath, argumentsOf(command), {
        cwd,
        env,
        input,
        encoding: 'utf8',
        maxBuffer: Infinity,
      });
      return {
        status,
        stdout,
        stderr,
        get json() {
          return stdout
            .split('\n')
            .slice(0, -1)
            .map((line) => JSON.parse(line));
        },
      };
    },
    /** Starts a command that prints JSON, to talk to it a line at a time. */
    start(command: string | string[]) {
      const child = spawn(process.execPath, argumentsOf(command), { cwd, env });
      onTestFinished(() => void child.kill('SIGKILL'));
      const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
      let stderr = '';
      child.stderr.on('data', (chunk) => (stderr += chunk));
      const ended = new Promise<{ status: number | null; stderr: string }>((resolve) =>
        child.on('close', (status) => resolve({ status, stderr })),
      );
      const next = async () => JSON.parse((await lines.next()).value ?? 'null');
      const say = (line: string) => (child.stdin.write(`${line}\n`), next());
      return { child, ended, next, say };
    },
  };
}
