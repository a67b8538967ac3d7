// Times the built command. Run it on an idle machine: pnpm --filter @patience/cli bench
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/patience.js', import.meta.url));
const SCRIPTS = 1000;

function node(...args) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(stderr);
  return { ms: performance.now() - started, stdout };
}

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

function report(what, figure, met) {
  console.log(`${met ? 'ok  ' : 'SLOW'} ${what}: ${figure}`);
  if (!met) process.exitCode = 1;
}

function startUp(...args) {
  // Turn and turn about, so that a change in the machine's load falls on both.
  const pairs = Array.from({ length: 41 }, () => [node('-e', '0').ms, node(CLI, ...args).ms]);
  const [bare, cli] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const figure = `${cli.toFixed(1)} ms, ${(cli / bare).toFixed(2)} times bare Node's ${bare.toFixed(1)} ms (target 1.5)`;
  report(`patience ${args.join(' ')}`, figure, cli <= 1.5 * bare);
}

function wins(game) {
  const { stdout } = node(
    CLI,
    'solve',
    game,
    '--deals',
    `5001..${5000 + 1.5 * SCRIPTS}`,
    '--nodes',
    '20000',
    '--out',
    '-',
  );
  return stdout.split(/^(?=\[Game )/m).slice(0, SCRIPTS / 2);
}

function manyScripts() {
  const folder = mkdtempSync(join(tmpdir(), 'patience-bench-'));
  try {
    const files = [...wins('somerset'), ...wins('pas-seul')].map((record, index) => {
      writeFileSync(join(folder, `${index}.patience`), record);
      return join(folder, `${index}.patience`);
    });
    const runs = Array.from({ length: 3 }, () => node(CLI, 'run', '--json', '--expect', 'won', ...files));
    const moves = runs[0].stdout.match(/(?<="played":)\d+/g).reduce((sum, played) => sum + Number(played), 0);
    const ms = median(runs.map((run) => run.ms));
    const figure = `${(ms / 1000).toFixed(2)} s for ${moves} moves (target 3 s)`;
    report(`one run of ${files.length} won scripts`, figure, files.length === SCRIPTS && ms <= 3000);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

startUp('--version');
startUp('deal', 'somerset', '2');
if (process.env.NODE_EXTRA_CA_CERTS) {
  console.log('NODE_EXTRA_CA_CERTS slows every start of Node, which flatters those ratios. Without it:');
  delete process.env.NODE_EXTRA_CA_CERTS;
  startUp('deal', 'somerset', '2');
}
manyScripts();
