import { gameName, houseRulesIn, type AnyRules } from '@patience/rules';
import { stringify } from 'csv-stringify/sync';
import { plain } from '../terminal/words.js';

/** Names that a spreadsheet would turn into a number, a date or a truth value, such as 007, 1e5, may-2 and true. */
const NOT_TEXT: RegExp =
  /^(?:\d|(?:true|false)$|(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|(?:octo|novem|decem)ber|oct|nov|dec)-?\d)/;

let rows: number = 0;

/** One line of CSV about a game, with the names of the columns before the first. An apostrophe keeps a cell as text. */
export function csvLine(rules: AnyRules, row: Readonly<Record<string, string | number | undefined>>): string {
  const name = gameName(rules);
  const cells = { game: NOT_TEXT.test(name) ? `'${name}` : name, rules: houseRulesIn(rules), ...row };
  return stringify([cells], { header: rows++ === 0, eof: false, escape_formulas: true, cast: { string: plain } });
}
