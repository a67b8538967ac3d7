import type { Game } from '@patience/engine';
import { readHeaders, type RecordDefaults } from './headers.js';
import { RecordReader } from './reader.js';
import { tokenize, type Token } from './tokens.js';

function isGameTag({ text }: Token): boolean {
  return text.toLowerCase() === 'game';
}

/** The games in a text of records. A header after a move, or a second Game header, starts the next. */
export function* parseRecords(text: string, defaults: RecordDefaults): Generator<Game> {
  let tags: Token[] = [];
  let start = 0;
  let reader: RecordReader | undefined;
  const begin = (): RecordReader => (reader ??= new RecordReader(text, readHeaders(text, tags, start, defaults)));
  for (const token of tokenize(text)) {
    if (token.kind !== 'tag') {
      begin().take(token);
      continue;
    }
    if (reader || (isGameTag(token) && tags.some(isGameTag))) {
      yield begin().finish(start);
      tags = [];
      reader = undefined;
    }
    if (tags.push(token) === 1) start = token.offset;
  }
  yield begin().finish(start);
}
