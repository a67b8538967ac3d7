// pnpm puzzles GAME COUNT: mines puzzles until the game has that many. It only ever appends, so numbers never change,
// and it can be stopped and run again.
import { readFileSync, writeFileSync } from 'node:fs';
import { gameNamed, MAIN_GAMES, type Rules } from '@patience/rules';
import { formatLine, parseLine } from '@patience/solver/internal/coach/puzzles/line';
import { attemptsSolved } from './difficulty.js';
import { mineDeal } from './mine.js';

const [game = '', count]: string[] = process.argv.slice(2);
const rules: Rules = gameNamed(game, MAIN_GAMES);
const file: URL = new URL(`../../../../packages/solver/src/coach/puzzles/data/${rules.name}.ts`, import.meta.url);
const [opening, stored, closing]: string[] = readFileSync(file, 'utf8').split('`');
const lines: string[] = stored.split('\n').filter((line) => line !== '');
const last: string | undefined = lines.at(-1);

for (let deal = last ? parseLine(rules, last).deal + 1 : 1; lines.length < Number(count); deal++) {
  const puzzle = mineDeal(rules, deal);
  if (!puzzle) continue;
  lines.push(formatLine({ ...puzzle, deal, solved: attemptsSolved(rules, puzzle.position) }));
  writeFileSync(file, [opening, `\n${lines.join('\n')}\n`, closing].join('`'));
}
console.log(`${rules.title} has ${lines.length} puzzles (${(process.cpuUsage().user / 1e6).toFixed(0)} s)`);
