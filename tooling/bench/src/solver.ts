// pnpm bench: this solver beside its rivals, by whole-process processor time on one thread.
import { parseArgs } from 'node:util';
import { MAX_DEAL } from '@patience/rules';
import { ROWS, type Row } from './rows.js';
import { runRow } from './run-row.js';

const USAGE: string = `Usage: pnpm bench [ROW...] [FIRST..LAST] [--from N]
  ROW          a row's name, or its start, such as klondike (default: every row)
  FIRST..LAST  these deals in each row
  --from N     each row's usual number of deals, starting at deal N (default: 1)
Rows: ${ROWS.map(({ name }) => name).join(' ')}`;

function refuse(message: string): never {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

function positive(text: string): number {
  return /^[1-9]\d*$/.test(text) && +text <= MAX_DEAL
    ? +text
    : refuse(`"${text}" is not a number from 1 to ${MAX_DEAL}.`);
}

function rowsNamed(word: string): Row[] {
  const rows = ROWS.filter(({ name }) => name.startsWith(word));
  return rows.length > 0 ? rows : refuse(`There is no row "${word}".`);
}

const { values, positionals } = parseArgs({
  options: { from: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const range = positionals.find((word) => word.includes('..'));
const names = positionals.filter((word) => word !== range);
const [first, last] = (range?.split('..') ?? [values.from]).map(positive);
if (last < first) refuse('A range runs upward.');

const table = (names.length > 0 ? [...new Set(names.flatMap(rowsNamed))] : ROWS).map((row) => {
  const length = (range ? last : Math.min(first + row.size - 1, MAX_DEAL)) - first + 1;
  const deals = Array.from({ length }, (_, at) => first + at);
  const { figures, notes, failed } = runRow(row, deals);
  const given = Object.entries(figures).filter(([, figure]) => figure !== '');
  const summary = given.map((entry) => entry.join(' ')).join(', ');
  console.log([`${row.name}, ${deals[0]}..${deals.at(-1)}: ${summary}`, ...notes].join('\n  '));
  if (failed) process.exitCode = 1;
  return [row.name, figures] as const;
});
console.table(Object.fromEntries(table));
