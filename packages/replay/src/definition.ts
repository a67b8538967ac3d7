// A file that defines a game. It is typed by hand, so each slip is reported at its own line and column.
import { DefinitionError, defineGame, quote, type GameDefinition, type Rules } from '@patience/rules';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { ReadError, TOP, type Place } from './read-error.js';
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

function placeAt(line: number, character: number): Place {
  return { line: line + 1, column: character + 1 };
}

/** Checks the syntax, and finds each field and list item by its path. `JSON.parse` gives no place for most slips. */
function placesIn(text: string): Map<string, Place> {
  const places = new Map<string, Place>();
  const refuse = (message: string, line: number, character: number): never => {
    throw new ReadError('bad-syntax', message, placeAt(line, character));
  };
  const onValue = (_: number, __: number, line: number, character: number, path: () => unknown[]): void => {
    if (path().length > MAX_DEPTH) refuse(`a rules file nests at most ${MAX_DEPTH} deep`, line, character);
    if (!places.has(path().join())) places.set(path().join(), placeAt(line, character));
  };
  visit(
    text,
    {
      onObjectBegin: onValue,
      onArrayBegin: onValue,
      onLiteralValue: (_, ...where) => onValue(...where),
      onObjectProperty(name, _, __, line, character, path) {
        const key = [...path(), name].join();
        if (name && places.has(key)) refuse(`${quote(name)} is given twice`, line, character);
        places.set(key, placeAt(line, character));
      },
      onError(code, offset, length, line, character) {
        const slip = SLIPS[printParseErrorCode(code)] ?? `${quote(text.slice(offset, offset + length))} is malformed`;
        refuse(`this is not JSON: ${slip}`, line, character);
      },
    },
    { disallowComments: true },
  );
  return places;
}

/** The game that a JSON text defines. @throws ReadError */
export function readDefinition(source: string): Rules {
  const text = unfenced(source);
  if (text.length > MAX_LENGTH) {
    throw new ReadError('too-large', `a rules file holds at most ${MAX_LENGTH} characters`, TOP);
  }
  if (text.trim() === '') throw new ReadError('bad-syntax', 'the file is empty', TOP);
  if (/"tableau piles"\s*:/.test(text)) {
    const cause = `this file is in Solvitaire's form; a game here is defined like {"name": "mine", "columns": [1, 2, 3]}`;
    throw new ReadError('bad-syntax', cause, TOP);
  }
  const places = placesIn(text);
  try {
    return defineGame(JSON.parse(text) as GameDefinition);
  } catch (error) {
    if (!(error instanceof DefinitionError)) throw error;
    // A field that is missing has no place but the definition's own.
    throw new ReadError(error.code, error.message, places.get(error.path.join()) ?? places.get('') ?? TOP);
  }
}
