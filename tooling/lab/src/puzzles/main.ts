// pnpm puzzles GAME COUNT: mines puzzles until the game has that many. It only ever appends, so numbers never change,
// and it can be stopped and run again.
import { readFileSync, writeFileSync } from 'node:fs';
import { gameNamed, MAIN_GAMES, type Rules } from '@patience/rules';
import type { StoredPuzzle } from '@patience/solver/internal/coach/puzzles/puzzle';
import { attemptsSolved } from './difficulty.js';
import { mineDeal } from './mine.js';

const [game = '', count]: string[] = process.argv.slice(2);
const rules: Rules = gameNamed(game, MAIN_GAMES);
const file: URL = new URL(`../../../../packages/solver/src/coach/puzzles/data/${rules.name}.json`, import.meta.url);
const puzzles: StoredPuzzle[] = JSON.parse(readFileSync(file, 'utf8'));

for (let deal = (puzzles.at(-1)?.deal ?? 0) + 1; puzzles.length < Number(count); deal++) {
  const puzzle = mineDeal(rules, deal);
  if (!puzzle) continue;
  puzzles.push({ deal, ...puzzle, solved: attemptsSolved(rules, puzzle.position) });
  writeFileSync(file, `[\n${puzzles.map((each) => JSON.stringify(each)).join(',\n')}\n]\n`);
}
console.log(`${rules.title} has ${puzzles.length} puzzles (${(process.cpuUsage().user / 1e6).toFixed(0)} s)`);
