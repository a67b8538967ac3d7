import { MAX_EVENTS, type Game } from '@patience/engine';
import { MAX_HEADERS } from '../limits.js';
import { ReadError, placeIn } from '../read-error.js';
import { readHeaders, type RecordDefaults } from './headers.js';
import { RecordReader } from './reader.js';
import { tokenize, type Token } from './tokens.js';

interface Draft {
  readonly tags: Token[];
  readonly body: Token[];
  /** Whether the body holds more than comments. */
  played: boolean;
}

function isGameTag({ text }: Token): boolean {
  return text.toLowerCase() === 'game';
}

/** Each record's parts, counted before any is played. A header after a move, or a second Game, starts the next. */
function* drafts(text: string): Generator<Draft> {
  let draft: Draft = { tags: [], body: [], played: false };
  const tooMany = (what: string, { offset }: Token): ReadError =>
    new ReadError('too-large', `a record holds at most ${what}`, placeIn(text, offset));
  for (const token of tokenize(text)) {
    if (token.kind !== 'tag') {
      if (draft.body.push(token) > MAX_EVENTS) throw tooMany(`${MAX_EVENTS} moves and comments`, token);
      draft.played ||= token.kind !== 'comment';
      continue;
    }
    if (draft.played || (isGameTag(token) && draft.tags.some(isGameTag))) {
      yield draft;
      draft = { tags: [], body: [], played: false };
    }
    if (draft.tags.push(token) > MAX_HEADERS) throw tooMany(`${MAX_HEADERS} headers`, token);
  }
  yield draft;
}

function play(text: string, { tags, body }: Draft, defaults: RecordDefaults): Game {
  // Unreadable text where headers may stand is the cause, and a header that seems to be missing only follows.
  const first = body.find(({ kind }) => kind !== 'comment');
  if (first?.kind === 'fault') throw new ReadError('bad-syntax', first.text, placeIn(text, first.offset));
  const reader = new RecordReader(text, readHeaders(text, tags, defaults));
  for (const token of body) reader.take(token);
  return reader.finish(tags[0]?.offset ?? 0);
}

/** The games in a text of records. */
export function* splitRecords(text: string, defaults: RecordDefaults): Generator<() => Game> {
  for (const draft of drafts(text)) yield () => play(text, draft, defaults);
}
