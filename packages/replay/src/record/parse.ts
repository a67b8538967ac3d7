import type { Game } from '@patience/engine';
import { MAX_HEADERS } from '../limits.js';
import { ReadError, placeIn } from '../read-error.js';
import { readHeaders, type RecordDefaults } from './headers.js';
import { RecordReader, type RecordListener } from './reader.js';
import { afterTitle, tokenize, type Token } from './tokens.js';

export interface RecordOptions extends RecordDefaults {
  readonly listener?: RecordListener;
}

/** A record before it is played. Its moves are found again then, as a million tokens take a lot of memory to hold. */
interface Draft {
  readonly tags: Token[];
  /** The offsets of the first and last tokens that are no header, and how many there are. */
  start: number;
  end: number;
  length: number;
  /** The first of them that is no comment. */
  opening?: Token;
}

function newDraft(): Draft {
  return { tags: [], start: 0, end: 0, length: 0 };
}

function isGameTag({ text }: Token): boolean {
  return text.toLowerCase() === 'game';
}

/** The tokens of every record. Unreadable text ends its own record, and the next starts at a `Game` header. */
function* tokensOfAll(text: string): Generator<Token> {
  const nextGame = /^[\t ]*\[[\t ]*game\b/gim;
  for (let from: number | undefined = afterTitle(text); from !== undefined;) {
    let [last, named]: [Token | undefined, boolean] = [undefined, false];
    for (last of tokenize(text, from)) {
      named ||= last.kind === 'tag' && isGameTag(last);
      yield last;
    }
    // A comment that is never closed holds the rest of the text.
    if (!named || last?.kind !== 'fault' || text[last.offset] === '{') return;
    nextGame.lastIndex = last.offset + 1;
    from = nextGame.exec(text)?.index;
  }
}

/** Each record's parts, counted before any is played. A header after a move, or a second Game, starts the next. */
function* drafts(text: string, limit: number): Generator<Draft> {
  let draft = newDraft();
  const tooMany = (what: string, { offset }: Token): ReadError =>
    new ReadError('too-large', `a record holds at most ${what}`, placeIn(text, offset));
  for (const token of tokensOfAll(text)) {
    if (token.kind !== 'tag') {
      if (draft.length === 0) draft.start = token.offset;
      draft.end = token.offset;
      if (++draft.length > limit) throw tooMany(`${limit} moves and comments`, token);
      if (token.kind !== 'comment') draft.opening ??= token;
      continue;
    }
    if (draft.opening || (isGameTag(token) && draft.tags.some(isGameTag))) {
      yield draft;
      draft = newDraft();
    }
    if (draft.tags.push(token) > MAX_HEADERS) throw tooMany(`${MAX_HEADERS} headers`, token);
  }
  yield draft;
}

function play(text: string, { tags, start, end, length, opening }: Draft, options: RecordOptions): Game {
  options.listener?.begin(text, tags[0]?.offset ?? start, tags);
  // Unreadable text where headers may stand is the cause, and a header that seems to be missing only follows.
  if (opening?.kind === 'fault') throw new ReadError('bad-syntax', opening.text, placeIn(text, opening.offset));
  const reader = new RecordReader(text, readHeaders(text, tags, options), options.listener);
  for (const token of length > 0 ? tokenize(text, start) : []) {
    if (token.kind !== 'tag') reader.take(token);
    if (token.offset === end) break;
  }
  return reader.finish(tags[0]?.offset ?? 0);
}

/** The games in a text of records. */
export function* splitRecords(text: string, options: RecordOptions, limit: number): Generator<() => Game> {
  for (const draft of drafts(text, limit)) yield () => play(text, draft, options);
}
