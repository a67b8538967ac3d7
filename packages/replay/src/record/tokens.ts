import { MAX_TEXT } from '@patience/engine';
import { MOVE_PATTERN, parseCard, quote } from '@patience/rules';
import { unescape } from './escapes.js';

export interface Token {
  /** A `fault` is text that is none of the others. It waits its turn, so an illegal move before it is told first. */
  readonly kind: 'tag' | 'move' | 'comment' | 'open' | 'close' | 'resign' | 'expect' | 'fault';
  readonly offset: number;
  /** A tag's name, a move as typed, a comment, what follows `expect`, or the cause of a fault. */
  readonly text: string;
  /** A tag's value. */
  readonly value: string;
}

// A repeated group costs the matcher stack for each round, so each has a bound, above what a text of MAX_TEXT needs.
const END: string = String.raw`(?=[\s,;(){}#[]|\.(?!\S)|$)`;
const BLANKS: string = String.raw`[\t \xA0]{0,99}`;

/** Separators, line comments and move numbers. */
const GAP: RegExp = /[\s,;\u200B]+|#[^\r\n]*|\d{1,9}(?:[.…]+|\))|\.(?!\S)/y;
const MOVE: RegExp = new RegExp(`(?:${MOVE_PATTERN})${END}`, 'iuy');
const RESIGN: RegExp = new RegExp(`resigns?${END}`, 'iy');
/** No earlier release read this word, so no stored comment or header can be taken for an expectation. */
const EXPECT: RegExp = /expect(?![\w-])([^\r\n#(){}[\]]*)/iy;
const COMMENT: RegExp = /\{([^\\}]*(?:\\[^][^\\}]*){0,10000})\}/y;
const TAG: RegExp = new RegExp(
  String.raw`\[${BLANKS}([A-Za-z][\w-]{0,39})(?![\w-])[\t \xA0:=]{0,99}` +
    String.raw`(?:"((?:[^\r\n"\\]|\\.){0,60000})"${BLANKS}|([^\r\n[\]]{0,10000}))\]`,
  'y',
);
const QUOTES: RegExp = /^["'“”„‘’‚«»]{1,2}|["'“”‘’«»]{1,2}$/g;
const FIRST_TAG: RegExp = /^[\t \xA0\uFEFF]*\[/m;
/** "Draw 3" is a title, though it starts with a move. */
const DRAW_COUNT: string = String.raw`draw[\t ]+(?:\d|one|two|three)\b(?![.…)])`;
const NO_TITLE: RegExp = new RegExp(String.raw`[{\]]|^[\s\d.]{0,20}(?!${DRAW_COUNT})(?:${MOVE_PATTERN})${END}`, 'imu');

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function complaint(text: string, offset: number): string {
  if (text[offset] === '{') return 'this comment has no closing }';
  if (text[offset] === '}') return 'this } closes no comment';
  const ahead = text.slice(offset, offset + 100);
  if (text.slice(offset, offset + MAX_TEXT).includes('\x1b['))
    return 'this text has terminal colour codes in it; save it without them';
  const [word] = ahead.split(/[\s,;]/);
  if (word.includes('\0') || word.includes('\uFFFD')) return 'this is not UTF-8 text; save the file as UTF-8';
  if (/^\[\s*\{/.test(ahead)) return 'a log has one event on each line, with no brackets round them';
  if (/^"\w+":/.test(ahead)) return 'a log has each event on one line, and a file of its own';
  if (text[offset] === '[') return 'a header is written like [Game "somerset"], on one line';
  if (/^(?:ex|assert)/i.test(word)) return `${quote(word)} is not a move; an expectation starts with the word expect`;
  const card = parseCard(word);
  if (card) return `${card} needs a place to go, as in ${card}-3, ${card}-f or ${card}-w, or a partner after +`;
  return `${quote(word)} is not a move; write one like 7H-3, 7H-f or draw, and start a note with #`;
}

function commentToken(written: string, offset: number): Token {
  // An escape takes at most six characters, so a longer comment is over the limit whatever it holds.
  const text = unescape(written.slice(0, 6 * MAX_TEXT + 1));
  if (text.length <= MAX_TEXT) return { kind: 'comment', offset, text, value: '' };
  return { kind: 'fault', offset, text: `a comment holds at most ${MAX_TEXT} characters`, value: '' };
}

/** Where a record starts: past a title above its headers, unless that holds a move, a comment or a broken header. */
export function afterTitle(text: string): number {
  const start = Math.max(0, text.slice(0, 10_000).search(FIRST_TAG));
  return NO_TITLE.test(text.slice(0, start)) ? 0 : start;
}

/** Splits a record's text into its parts, from its start or from the offset of one. */
export function* tokenize(text: string, from: number = afterTitle(text)): Generator<Token> {
  for (let offset = from, match; offset < text.length; offset += match?.[0].length ?? 1) {
    if ((match = matchAt(GAP, text, offset))) continue;
    if ((match = matchAt(MOVE, text, offset))) {
      yield { kind: 'move', offset, text: match[0], value: '' };
    } else if (text[offset] === '(' || text[offset] === ')') {
      yield { kind: text[offset] === '(' ? 'open' : 'close', offset, text: '', value: '' };
    } else if ((match = matchAt(COMMENT, text, offset))) {
      yield commentToken(match[1], offset);
    } else if ((match = matchAt(TAG, text, offset))) {
      yield { kind: 'tag', offset, text: match[1], value: unescape(match[2] ?? match[3].trim().replace(QUOTES, '')) };
    } else if ((match = matchAt(RESIGN, text, offset))) {
      yield { kind: 'resign', offset, text: '', value: '' };
    } else if ((match = matchAt(EXPECT, text, offset))) {
      yield { kind: 'expect', offset, text: match[1], value: '' };
    } else {
      yield { kind: 'fault', offset, text: complaint(text, offset), value: '' };
      return;
    }
  }
}
