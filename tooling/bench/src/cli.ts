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

function report(what: string, figure: string, met: boolean): void {
  console.log(`${met ? 'ok  ' : 'SLOW'} ${what}: ${figure}`);
  if (!met) process.exitCode = 1;
}

function timeStart(...args: string[]): void {
  const ms = median(Array.from({ length: 21 }, () => node(CLI, ...args).ms));
  report(`patience ${args.join(' ')}`, `${ms.toFixed(0)} ms (target 150)`, ms <= 150);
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
  const runs = Array.from({ length: 3 }, () => node(CLI, 'run', '--json', '--expect', 'won', ...files));
  const results = runs[0].stdout.trimEnd().split('\n');
  const moves = results.reduce((sum, line) => sum + (JSON.parse(line) as { played: number }).played, 0);
  const ms = median(runs.map((run) => run.ms));
  const figure = `${(ms / 1000).toFixed(2)} s for ${moves} moves (target 3 s)`;
  report(`one run of ${files.length} won scripts`, figure, files.length === SCRIPTS && ms <= 3000);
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
    const ms = median(Array.from({ length: 11 }, () => node(CLI, 'play', '--resume', '--json').ms));
    report(`resuming the ${age} of ${STORED} stored games`, `${ms.toFixed(0)} ms (target 500)`, ms <= 500);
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
  const rate = Math.round((1000 * moves) / ms);
  report(`a trivial bot at ${name}`, `${rate} moves a second over ${moves} moves (target 5000)`, rate >= 5000);
}

timeStart('--version');
timeStart('deal', 'somerset', '2');
for (const time of [timeResume, timeScripts]) {
  const folder = mkdtempSync(join(tmpdir(), 'patience-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  time(folder);
}
MAIN_GAMES.forEach(timeBot);
