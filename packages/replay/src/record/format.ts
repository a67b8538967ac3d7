import type { AnyGame } from '@patience/engine';
import { buildTree } from '../tree.js';
import { escape } from './escapes.js';
import { outlineOf, type Part } from './outline.js';

const WIDTH: number = 80;

function* wordsOf(parts: readonly Part[], resigned: boolean): Generator<string> {
  // A word waits for the next, because closing parentheses may yet join it.
  let word = '';
  for (const [index, part] of parts.entries()) {
    if (part === ')') word += ')';
    if (typeof part === 'string') continue;
    if (part.move) {
      if (word) yield word;
      word = parts[index - 1] === '(' ? `(${part.move}` : part.move;
    }
    for (const text of part.comments) {
      if (word) yield word;
      word = `{${escape(text, '}')}}`;
    }
  }
  if (word) yield word;
  if (resigned) yield 'resign';
}

/** `formatRecord`, a few lines at a time, for a writer that need not hold the whole text. */
export function* recordLines(game: AnyGame): Generator<string> {
  const { headers, parts } = outlineOf(buildTree(game));
  yield headers;
  let line = '';
  for (const word of wordsOf(parts, game.resigned)) {
    if (line && line.length + word.length < WIDTH) {
      line += ` ${word}`;
    } else {
      // The first line is empty, and sets the moves off from the headers.
      yield `${line}\n`;
      line = word;
    }
  }
  if (line) yield `${line}\n`;
}

/** A game as a record: its main line, variations and comments. @throws PatienceError past the nesting limit. */
export function formatRecord(game: AnyGame): string {
  return [...recordLines(game)].join('');
}
