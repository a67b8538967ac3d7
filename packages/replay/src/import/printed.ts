// Positions that the solvers print for people to read, with the columns running down the page.
import type { Card } from '@patience/rules';
import { parseBoard, readFoundation } from '../board/parse.js';
import { foundationsWith, type Piles } from '../board/piles.js';
import { readCard } from '../cards.js';
import { checkBoardLength } from '../board/words.js';

/** The piles that stand side by side in some rows of fields. An empty field has no card. */
function pilesIn(rows: readonly (readonly string[])[], count: number = rows[0]?.length ?? 0): Card[][] {
  return Array.from({ length: count }, (_, pile) =>
    rows.flatMap((row) => (/^(\[\])?$/.test(row[pile]?.trim() ?? '') ? [] : readCard(row[pile].trim()))),
  );
}

/** The line above Freecell Solver's columns. */
export const COLUMN_RULE: RegExp = /^ --(?: {2}--)* *$/m;

const fieldsOf = (line: string): string[] => line.match(/.{1,4}/g) ?? [];

/** What Freecell Solver prints without `-p`. Each place is four characters wide, and has a rule above or below it. */
function parseGrid(text: string): Piles {
  const lines = text.split(/\r\n?|\n/);
  const rule = lines.findIndex((line) => COLUMN_RULE.test(line));
  const above = lines.slice(0, rule);
  const cells = above.flatMap((line, at) => {
    const count = above[at + 1]?.match(/--- ?/g)?.length ?? 0;
    return pilesIn([fieldsOf(line)], count).map(([card = null]) => card);
  });
  const home = above.join(' ').match(/\b[CDHS]-\w+/g) ?? [];
  const columns = pilesIn(lines.slice(rule + 1).map(fieldsOf), fieldsOf(lines[rule].trimEnd()).length);
  return { columns, cells, foundations: foundationsWith(home.flatMap(readFoundation)) };
}

export const SOLVITAIRE_HEADING: RegExp = /^--- Tableau Piles -/m;

/** Text that is copied from a terminal has spaces up to each tab stop. */
const tabbedFields = (row: string): string[] => (row.includes('\t') ? row.split('\t') : (row.match(/.{1,8}/g) ?? []));

/** What Solvitaire prints of a position: a heading for each kind of pile, and then rows with tabs between the piles. */
function parseSections(text: string): Piles {
  const sections = text.split(/^--- /m).map((section) => section.trimEnd().split(/\r\n?|\n/));
  const under = (heading: string): Card[][] => {
    const [, ...rows] = sections.find(([first]) => first.startsWith(heading)) ?? [];
    return pilesIn(rows.filter(Boolean).map((row) => tabbedFields(row)));
  };
  const [stock = [], waste] = under('Stock');
  return {
    columns: under('Tableau Piles'),
    foundations: foundationsWith(under('Foundations').flat()),
    cells: under('Cells').map(([card = null]) => card),
    stock: stock.reverse(),
    waste,
  };
}

/** What comes after each printed position. */
export const DIVIDER: RegExp = /^[^\S\r\n]*={10,99}/gm;

interface Printed {
  readonly offset: number;
  /** The line above it on which Freecell Solver names its move, if there is one. */
  readonly line: string;
  readonly lineOffset: number;
  readonly read: () => Piles;
}

export function printedAt(text: string, start: number, end: number): Printed {
  const [above = '', line = ''] = /^\s*(Move\b.*)/.exec(text.slice(start, end)) ?? [];
  const from = start + above.length;
  const printed = text.slice(from, end);
  const read = (): Piles => {
    checkBoardLength(printed.length);
    if (SOLVITAIRE_HEADING.test(printed)) return parseSections(printed);
    return COLUMN_RULE.test(printed) ? parseGrid(printed) : parseBoard(text, from, end);
  };
  return { offset: from + Math.max(0, printed.search(/\S/)), line: line.trim(), lineOffset: from - line.length, read };
}

/** The positions between two offsets of a text. */
export function* positionsIn(text: string, start: number, end: number): Generator<Printed> {
  let from = start;
  for (const { 0: divider, index } of text.slice(start, end).matchAll(DIVIDER)) {
    yield printedAt(text, from, start + index);
    from = start + index + divider.length;
  }
  if (text.slice(from, end).match(/\b[2-9AJQKT][CDHS]\b/)) yield printedAt(text, from, end);
}
