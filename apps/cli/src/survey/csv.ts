import { gameName, houseRulesIn, type AnyRules } from '@patience/rules';
import { plain } from '../terminal/words.js';

export type Row = Readonly<Record<string, string | number | undefined>>;

/** Names that a spreadsheet would turn into a number, a date or a truth value, such as 007, 1e5, may-2 and true. */
const NOT_TEXT: RegExp =
  /^(?:\d|(?:true|false)$|(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|(?:octo|novem|decem)ber|oct|nov|dec)-?\d)/;

/** The columns that say which game a row is about. An apostrophe keeps a cell as text. */
function gameColumns(rules: AnyRules): Row {
  const name = gameName(rules);
  return { game: NOT_TEXT.test(name) ? `'${name}` : name, rules: houseRulesIn(rules) };
}

/** Gives a function that makes one line of CSV from each row, with the names of the columns before the first. */
export async function csvWriter(): Promise<(rules: AnyRules, row: Row) => string> {
  const { stringify } = await import('csv-stringify/sync');
  let rows = 0;
  return (rules, row) =>
    stringify([{ ...gameColumns(rules), ...row }], {
      header: rows++ === 0,
      escape_formulas: true,
      cast: { string: plain },
    });
}
