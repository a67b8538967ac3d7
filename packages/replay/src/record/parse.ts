import type { AnyGame } from '@patience/engine';
import { MAX_HEADERS } from '../limits.js';
import { refuseAt } from '../read-error.js';
import { hasTooManyHeaders } from './header-names.js';
import { readHeaders, type RecordDefaults } from './headers.js';
import { RecordReader, type RecordListener } from './reader.js';
import { checkLaterNotes, checkRemarks } from './remarks.js';
import { afterTitle, tokenize, type Token } from './tokens.js';

export interface RecordOptions extends RecordDefaults {
  readonly listener?: RecordListener;
}

/** A record before it is played. Its moves are found again then, as a million tokens take a lot of memory to hold. */
interface Draft {
  readonly tags: Token[];
  /** Where its title and notes may start, and where those of the next record do. */
  readonly from: number;
  until?: number;
  /** The offsets of the first and last tokens that are no header, and how many there are. */
  start: number;
  end: number;
  length: number;
  /** The first of them that is no comment. */
  opening?: Token;
}

function newDraft(from: number): Draft {
  return { tags: [], from, start: 0, end: 0, length: 0 };
}

function startOfNotesAbove(text: string, offset: number): number {
  const lines = text.slice(Math.max(0, offset - 1000), offset).split('\n');
  const first = lines.findLastIndex((line, at) => !/^\s*#/.test(line) && (at < lines.length - 1 || line.trim() !== ''));
  return offset - lines.slice(first + 1).join('\n').length;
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
  let draft = newDraft(0);
  const tooMany = (what: string, at: Token): never =>
    refuseAt(text, at.offset, `a record holds at most ${what}`, 'too-large');
  for (const token of tokensOfAll(text)) {
    if (token.kind !== 'tag') {
      if (draft.length === 0) draft.start = token.offset;
      draft.end = token.offset;
      if (++draft.length > limit) tooMany(`${limit} moves and comments`, token);
      if (token.kind !== 'comment') draft.opening ??= token;
      continue;
    }
    if (draft.opening || (isGameTag(token) && draft.tags.some(isGameTag))) {
      // The notes that stand just above a record's headers are its own.
      const until = startOfNotesAbove(text, token.offset);
      yield { ...draft, until };
      draft = newDraft(until);
    }
    draft.tags.push(token);
    if (hasTooManyHeaders(draft.tags)) tooMany(`${MAX_HEADERS} headers`, token);
  }
  yield draft;
}

function play(text: string, draft: Draft, options: RecordOptions): AnyGame {
  const { tags, from, until = text.length, start, end, length, opening } = draft;
  options.listener?.begin(text, tags[0]?.offset ?? start, tags);
  // Unreadable text where headers may stand is the cause, and a header that seems to be missing only follows.
  if (opening?.kind === 'fault') refuseAt(text, opening.offset, opening.text);
  const [game, undone] = readHeaders(text, tags, options);
  checkRemarks(text, from, opening?.offset ?? until, tags, game.rules);
  if (opening) checkLaterNotes(text, opening.offset, until, game.rules);
  const reader = new RecordReader(text, game, options.listener);
  for (const token of length > 0 ? tokenize(text, start) : []) {
    if (token.kind !== 'tag') reader.take(token);
    if (token.offset === end) break;
  }
  return reader.finish(tags[0]?.offset ?? 0, undone);
}

/** The games in a text of records. */
export function* splitRecords(text: string, options: RecordOptions, limit: number): Generator<() => AnyGame> {
  for (const draft of drafts(text, limit)) yield () => play(text, draft, options);
}
