// pnpm bench:cli: how soon the built command starts and resumes a game, and how fast it plays scripts and referees a bot.
import { mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAIN_GAMES, pasSeul, somerset, type Rules } from '@patience/rules';
import { CLI, median, outputOf } from './timing.js';

const SCRIPTS: number = 1000;
const STORED: number = 5000;
const GAMES: readonly Rules[] = [pasSeul, somerset];

// Extra certificates slow every start of Node.
delete process.env.NODE_EXTRA_CA_CERTS;

function node(...args: string[]): { ms: number; stdout: string } {
  const started = performance.now();
  const stdout = outputOf(process.execPath, args);
  return { ms: performance.now() - started, stdout };
}

function report(what: string, runs: number, ...args: string[]): void {
  console.log(`${what}: ${median(Array.from({ length: runs }, () => node(CLI, ...args).ms)).toFixed(0)} ms`);
}

function wins({ name }: Rules): string[] {
  const deals = `5001..${5000 + 1.5 * SCRIPTS}`;
  const { stdout } = node(CLI, 'solve', name, '--deals', deals, '--nodes', '20000', '--out', '-');
  return stdout.split(/^(?=\[Game )/m).slice(0, SCRIPTS / GAMES.length);
}

function timeScripts(folder: string): void {
  const files = GAMES.flatMap(wins).map((record, index) => {
    const file = join(folder, `${index}.patience`);
    writeFileSync(file, record);
    return file;
  });
  report(`one run of ${files.length} won scripts`, 3, 'run', '--json', '--expect', 'won', ...files);
}

/** The unfinished game is first the newest in the folder, as is usual, and then the oldest. */
function timeResume(folder: string): void {
  process.env.PATIENCE_HOME = folder;
  const unfinished = join(folder, 'somerset-0.jsonl');
  writeFileSync(unfinished, node(CLI, 'solve', 'somerset', '2', '--out', '-').stdout);
  const won = node(CLI, 'convert', unfinished, '--format', 'log').stdout;
  for (let copy = 1; copy < STORED; copy++) writeFileSync(join(folder, `somerset-${copy}.jsonl`), won);
  writeFileSync(unfinished, `${won.split('\n', 20).join('\n')}\n`);
  for (const age of ['newest', 'oldest']) {
    if (age === 'oldest') utimesSync(unfinished, 1, 1);
    report(`resuming the ${age} of ${STORED} stored games`, 11, 'play', '--resume', '--json');
  }
}

/** It plays the first legal move, and so goes round in circles, in and out of dead ends. */
const TRIVIAL_BOT: string = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { status, legal } = JSON.parse(line);
  if (status === 'playing') console.log(legal[0]);
})`;

function timeBot({ name }: Rules): void {
  const bot = `"${process.execPath}" -e "${TRIVIAL_BOT.replaceAll('\n', '')}"`;
  const { ms, stdout } = node(CLI, 'autoplay', name, '--deals', '1..50', '--bot', bot);
  const moves = [...stdout.matchAll(/after (\d+) move/g)].reduce((sum, [, played]) => sum + Number(played), 0);
  console.log(`a trivial bot at ${name}: ${Math.round((1000 * moves) / ms)} moves a second over ${moves} moves`);
}

report('starting', 21, '--version');
report('dealing', 21, 'deal', 'somerset', '2');
for (const time of [timeResume, timeScripts]) {
  const folder = mkdtempSync(join(tmpdir(), 'patience-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  time(folder);
}
MAIN_GAMES.forEach(timeBot);
