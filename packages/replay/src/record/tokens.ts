import { MOVE_PATTERN, parseCard, quote } from '@patience/rules';
import { ReadError, placeIn } from '../read-error.js';

export interface Token {
  readonly kind: 'tag' | 'move' | 'comment' | 'open' | 'close' | 'resign';
  readonly offset: number;
  /** A tag's name, a move as typed, or a comment. */
  readonly text: string;
  /** A tag's value. */
  readonly value: string;
}

const END: string = String.raw`(?=[\s,;(){}#[]|\.(?!\S)|$)`;

/** Separators, line comments and move numbers. */
const GAP: RegExp = /[\s,;]+|#[^\r\n]*|\d+[.…)]+|\.(?!\S)/y;
const MOVE: RegExp = new RegExp(`(?:${MOVE_PATTERN})${END}`, 'iuy');
const RESIGN: RegExp = new RegExp(`resigns?${END}`, 'iy');
const COMMENT: RegExp = /\{([^\\}]*(?:\\[^][^\\}]*){0,10000})\}/y;
const TAG: RegExp =
  /\[[\t\p{Zs}]*([A-Za-z][\w-]{0,39})[\t\p{Zs}:=]*((?:[^\r\n\]"\\]|\\.|"(?:[^\r\n"\\]|\\.){0,20000}"){0,20000}?)\]/uy;
const QUOTED: RegExp = /^["'“”„‘’‚«»](.*)["'“”‘’«»]$/su;
const FIRST_TAG: RegExp = /^[\t\p{Zs}\uFEFF]*\[[\t\p{Zs}]*[A-Za-z]/mu;
const STARTS_WITH_MOVE: RegExp = new RegExp(String.raw`^[\s\d.]{0,20}(?:${MOVE_PATTERN})${END}`, 'imu');

function unescape(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/\\([\\"}nr])/g, (_, char: string) => ({ n: '\n', r: '\r' })[char] ?? char);
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function complaint(text: string, offset: number): string {
  if (text[offset] === '{') return 'this comment has no closing }';
  if (text[offset] === '[') return 'a header is written like [Game "somerset"], on one line';
  const [word] = text.slice(offset, offset + 100).split(/[\s,;]/);
  const card = parseCard(word);
  if (card) return `${card} needs a place to go, as in ${card}-3 or ${card}-f`;
  return `${quote(word)} is not a move; write 7H-3, 7H-f or draw, and start a title or note with #`;
}

/** Where a record starts: past a title above its headers. */
function afterTitle(text: string): number {
  const start = Math.max(0, text.search(FIRST_TAG));
  return STARTS_WITH_MOVE.test(text.slice(0, start)) ? 0 : start;
}

/** Splits a record's text into its parts. @throws ReadError at the first that is none of them. */
export function* tokenize(text: string): Generator<Token> {
  for (let offset = afterTitle(text), match; offset < text.length; offset += match?.[0].length ?? 1) {
    if ((match = matchAt(GAP, text, offset))) continue;
    if ((match = matchAt(MOVE, text, offset))) {
      yield { kind: 'move', offset, text: match[0], value: '' };
    } else if (text[offset] === '(' || text[offset] === ')') {
      yield { kind: text[offset] === '(' ? 'open' : 'close', offset, text: '', value: '' };
    } else if ((match = matchAt(COMMENT, text, offset))) {
      yield { kind: 'comment', offset, text: unescape(match[1]), value: '' };
    } else if ((match = matchAt(TAG, text, offset))) {
      const value = match[2].trim();
      yield { kind: 'tag', offset, text: match[1], value: unescape(QUOTED.exec(value)?.[1] ?? value) };
    } else if ((match = matchAt(RESIGN, text, offset))) {
      yield { kind: 'resign', offset, text: '', value: '' };
    } else {
      throw new ReadError('bad-syntax', complaint(text, offset), placeIn(text, offset));
    }
  }
}
