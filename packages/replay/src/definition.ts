// A file that defines a game. It is typed by hand, so each slip is reported at its own line and column.
import { DefinitionError, defineGame, quote, type GameDefinition, type Rules } from '@patience/rules';
import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { refuseAt } from './read-error.js';
import { unfenced } from './read.js';

/** A definition takes a few hundred characters. */
const MAX_LENGTH: number = 100_000;

/** A definition is an object that holds lists. The parser recurses, so it is stopped long before the stack is. */
const MAX_DEPTH: number = 10;

const SLIPS: Readonly<Record<string, string>> = {
  InvalidSymbol: 'names and words go in straight double quotes',
  InvalidCommentToken: 'it cannot have comments',
  PropertyNameExpected: 'a name in double quotes is expected here, and no comma may follow the last field',
  ValueExpected: 'a value is expected here, and no comma may follow the last one',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a } is missing',
  CloseBracketExpected: 'a ] is missing',
  EndOfFileExpected: 'there is more after the definition has ended',
  UnexpectedEndOfString: 'this text has no closing quote',
};

/** Checks the syntax, and finds each field and list item by its path. `JSON.parse` gives no place for most slips. */
function offsetsIn(text: string): Map<string, number> {
  const offsets = new Map<string, number>();
  const onValue: JSONVisitor['onObjectBegin'] = (offset, _length, _line, _column, path) => {
    if (path().length > MAX_DEPTH) refuseAt(text, offset, `a rules file nests at most ${MAX_DEPTH} deep`);
    if (!offsets.has(path().join())) offsets.set(path().join(), offset);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: onValue,
    onArrayBegin: onValue,
    onLiteralValue: (_, ...where) => onValue(...where),
    onObjectProperty(name, offset, _length, _line, _column, path) {
      const key = [...path(), name].join();
      if (name && offsets.has(key)) refuseAt(text, offset, `${quote(name)} is given twice`);
      offsets.set(key, offset);
    },
    onError(code, offset, length) {
      const slip = SLIPS[printParseErrorCode(code)] ?? `${quote(text.slice(offset, offset + length))} is malformed`;
      refuseAt(text, offset, `this is not JSON: ${slip}`);
    },
  };
  visit(text, visitor, { disallowComments: true });
  return offsets;
}

/** The game that a JSON text defines. @throws ReadError */
export function readDefinition(source: string): Rules {
  const text = unfenced(source);
  if (text.length > MAX_LENGTH) refuseAt(text, 0, `a rules file holds at most ${MAX_LENGTH} characters`, 'too-large');
  if (text.trim() === '') refuseAt(text, 0, 'the file is empty');
  if (/"tableau piles"\s*:/.test(text)) {
    const example = '{"name": "mine", "columns": [1, 2, 3]}';
    refuseAt(text, 0, `this file is in Solvitaire's form; a game here is defined like ${example}`);
  }
  const offsets = offsetsIn(text);
  try {
    return defineGame(JSON.parse(text) as GameDefinition);
  } catch (error) {
    if (!(error instanceof DefinitionError)) throw error;
    // A field that is missing has no place but the definition's own.
    refuseAt(text, offsets.get(error.path.join()) ?? offsets.get('') ?? 0, error.message, error.code);
  }
}
