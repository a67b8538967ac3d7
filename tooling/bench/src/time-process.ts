import { spawnSync } from 'node:child_process';

/** Runs a command, and gives its output and processor time. The shell's `times` counts the whole process. */
export function timeProcess(command: readonly string[]): { output: string; seconds: number } {
  const options = { encoding: 'utf8', maxBuffer: Infinity } as const;
  const { status, stdout, stderr } = spawnSync('sh', ['-c', '"$@" && times', 'sh', ...command], options);
  if (status !== 0) throw new Error(stderr);
  const lines = stdout.trimEnd().split('\n');
  const times = [...lines[lines.length - 1].matchAll(/(\d+)m([\d.]+)s/g)].map(
    ([, minutes, rest]) => 60 * +minutes + +rest,
  );
  return { output: lines.slice(0, -2).join('\n'), seconds: times[0] + times[1] };
}
