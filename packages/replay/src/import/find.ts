// Tells other programs' files apart, and finds the games in each.
import type { Game } from '@patience/engine';
import { MOVE_PATTERN, PatienceError, parseCard, quote, type Card } from '@patience/rules';
import type { readCard } from '../cards.js';
import { MAX_DEAL_LENGTH, MAX_SOLUTION_MOVES } from '../limits.js';
import { ReadError, placeIn, placed, refuse } from '../read-error.js';
import { arrangeBoard, type Arrangement } from './arrange.js';
import { isBoard, parseBoard } from './board.js';
import { DIGITS, parseDigits } from './digits.js';
import { isReordered, namesMove } from './move-lines.js';
import type { Lettered } from './pile-moves.js';
import type { Piles } from './piles.js';
import { SPELLED_MOVE, playPrintedMoves } from './printed-moves.js';
import { playTo } from './printed-positions.js';
import { COLUMN_RULE, SOLVITAIRE_HEADING, parseGrid, parseSections } from './printed.js';
import { isSolvitaire, parseSolvitaire } from './solvitaire.js';
import { STANDARD_MOVE } from './standard-notation.js';

/** One game in another program's file. Nothing is read until it is asked for. */
export interface Import {
  /** Its first position, if the file has one. A lone board reads the cards that may be hidden with `readHidden`. */
  readonly start?: (readHidden: typeof readCard) => Arrangement;
  readonly printsPositions?: boolean;
  /** Plays its moves. */
  readonly play?: (dealt: Lettered) => Game;
}

/** The lines that Freecell Solver prints before and after a solution. */
const OPENING: RegExp = /^[^\S\r\n]*-(?:=-){3,99}[^\S\r\n]*$/gm;
const CLOSING: RegExp = /^[^\S\r\n]*(?:This game is solveable|I could not solve this game|Iterations count exceeded)/im;

/** What comes after each printed position, and the move that Freecell Solver may print before the next. */
const DIVIDER: RegExp = /^[^\S\r\n]*={10,99}/gm;
const MOVE_LINE: RegExp = /^\s*Move\b.*/;

const OWN_MOVE: RegExp = new RegExp(String.raw`^(?:\d+[.)]\s*)?(?:${MOVE_PATTERN})`, 'iu');

const TOO_LONG: string = `a board holds at most ${MAX_DEAL_LENGTH} characters`;

function boardIn(text: string, end: number, readHidden?: typeof readCard): Arrangement {
  return end > MAX_DEAL_LENGTH ? refuse(TOO_LONG) : arrangeBoard(parseBoard(text, 0, end, readHidden));
}

/** The marks that a mail or a chat puts before a line that it quotes. */
const QUOTED: RegExp = /^[\t ]{0,9}>[\t >]*/m;

function refuseQuoted(text: string): never {
  const cause = '">" is not a card; delete the marks that quote this board';
  throw new ReadError('bad-syntax', cause, placeIn(text, text.search(QUOTED)));
}

function positionIn(text: string, start: number, end: number): Piles {
  const printed = text.slice(start, end);
  if (printed.length > MAX_DEAL_LENGTH) refuse(TOO_LONG);
  if (SOLVITAIRE_HEADING.test(printed)) return parseSections(printed);
  return COLUMN_RULE.test(printed) ? parseGrid(printed) : parseBoard(text, start, end);
}

/** Where each position lies, in a solution that prints them, and the line above it that names its move, if any. */
function* spansIn(text: string, start: number, end: number): Generator<[start: number, end: number, move: string]> {
  let from = start;
  const span = (to: number): [number, number, string] => {
    const [line = ''] = MOVE_LINE.exec(text.slice(from, to)) ?? [];
    return [from + line.length, to, line.trimStart()];
  };
  for (const { 0: divider, index } of text.slice(start, end).matchAll(DIVIDER)) {
    yield span(start + index);
    from = start + index + divider.length;
  }
  if (text.slice(from, end).match(/\b[2-9AJQKT][CDHS]\b/)) yield span(end);
}

function byPositions(text: string, start: number, end: number): Import {
  return {
    start: () => {
      const [[from, to] = [start, end]] = spansIn(text, start, end);
      const piles = positionIn(text, from, to);
      return () => piles;
    },
    printsPositions: true,
    play: ({ game }) => {
      let count = 0;
      const parked: (Card | undefined)[] = [];
      let [before, misnamed, reordered]: [Piles?, ReadError?, boolean?] = [];
      for (const [from, to, move] of spansIn(text, start, end)) {
        try {
          if (count > MAX_SOLUTION_MOVES)
            throw new PatienceError('too-large', `a solution holds at most ${MAX_SOLUTION_MOVES} moves`);
          count++;
          const after = positionIn(text, from, to);
          if (before && move && !misnamed && !namesMove(move, game.point.position, before, after, parked)) {
            const cause = `${quote(move.trim())} is not the move between the positions above and below it`;
            misnamed = new ReadError('bad-syntax', cause, placeIn(text, from - move.length), game);
          }
          if (before) [game, reordered] = [playTo(game, after), reordered || isReordered(before, after)];
          before = after;
        } catch (error) {
          throw placed(error, placeIn(text, from + Math.max(0, text.slice(from, to).search(/\S/))), game);
        }
      }
      if (misnamed && !reordered) throw misnamed;
      return game;
    },
  };
}

/** The solution between two offsets. Without positions of its own, it may have a board above it, up to `boardEnd`. */
function solutionIn(text: string, start: number, limit: number, boardEnd: number): Import {
  const closing = text.slice(start, limit).search(CLOSING);
  const end = closing < 0 ? limit : start + closing;
  if (/^[^\r\n]*\bH-\w\w? C-/m.test(text.slice(start, start + 300))) return byPositions(text, start, end);
  const above = text.slice(0, Math.min(boardEnd, MAX_DEAL_LENGTH));
  // With `-s -i`, the solver prints every position that it looks at before the solution.
  const hasBoard = isBoard(above) && !/^Iteration: /m.test(above);
  return {
    start: hasBoard ? () => boardIn(text, boardEnd) : undefined,
    play: (dealt) => playPrintedMoves(dealt, text, start, end, start !== boardEnd),
  };
}

function* solutionsIn(text: string): Generator<Import> {
  let last: RegExpExecArray | undefined;
  let boardEnd: number | undefined;
  for (const opening of text.matchAll(OPENING)) {
    if (last) yield solutionIn(text, last.index + last[0].length, opening.index, boardEnd ?? 0);
    [boardEnd, last] = [last ? 0 : opening.index, opening];
  }
  if (last) yield solutionIn(text, last.index + last[0].length, text.length, boardEnd ?? 0);
}

/** Solvitaire ends what it prints of each deal with its verdict. */
function* solvitaireRunsIn(text: string): Generator<Import> {
  const [heading, verdict] = [/^--- /gm, /^Solution Type:/gm];
  for (let start; (start = heading.exec(text));) {
    verdict.lastIndex = start.index;
    heading.lastIndex = verdict.exec(text)?.index ?? text.length;
    yield byPositions(text, start.index, heading.lastIndex);
  }
}

/** Where the moves start in a text that has lost the solver's opening line, or -1. `5h` is a move, and also a card. */
function firstMoveIn(head: string): number {
  const lines = [...head.matchAll(/\S[^\r\n]*/g)].filter(([line]) => line[0] !== '#');
  const wordsOf = (line: string): string[] => line.match(/[^\s,;]+/g)?.filter((word) => !/^\d+[.)]$/.test(word)) ?? [];
  const isMoves = ([line]: string[]): boolean => wordsOf(line).every((word) => STANDARD_MOVE.test(word));
  const isSure = (line: string[]): boolean =>
    SPELLED_MOVE.test(line[0]) || (isMoves(line) && !wordsOf(line[0]).every(parseCard));
  const sure = lines.findIndex(isSure);
  if (lines.every(isMoves) && (sure >= 0 || wordsOf(head).length > 1)) return lines[0]?.index ?? -1;
  // A script of our own moves may have a stray number on a line.
  if (sure < 0 || lines.some(([line]) => OWN_MOVE.test(line))) return -1;
  // A line above may be moves too, with a slip in it or spelled like cards. Taken for a title, it would go unplayed.
  const above = head.slice(0, lines[sure].index);
  const hasBoard = isBoard(above);
  const isPlayed = (line: RegExpExecArray): boolean => {
    const words = wordsOf(line[0]);
    const isListedAbove = (word: string): boolean => new RegExp(`\\b${word}\\b`, 'i').test(head.slice(0, line.index));
    if (hasBoard && words.every(parseCard)) return words.length > 0 && isMoves(line) && words.every(isListedAbove);
    const moves = words.filter((word) => STANDARD_MOVE.test(word) && !(hasBoard && parseCard(word)));
    return /^Move .* from /i.test(line[0]) || (STANDARD_MOVE.test(words[0] ?? '') && 2 * moves.length >= words.length);
  };
  let first = sure;
  while (first > 0 && isPlayed(lines[first - 1])) first--;
  return lines[first].index;
}

/** The games in a text, if it is another program's. */
export function importsIn(text: string): Iterable<Import> | undefined {
  const head = text.slice(0, MAX_DEAL_LENGTH);
  const short = head === text;
  if (isSolvitaire(head))
    return [{ start: (readHidden) => (short ? parseSolvitaire(text, readHidden) : refuse(TOO_LONG)) }];
  // A record has a header or a comment in braces, and a log has braces. Solvitaire prints [] and [info].
  if (/\{|\[(?!(?:info|warning|error)?\]|$)/.test(head)) return undefined;
  if (SOLVITAIRE_HEADING.test(head)) return solvitaireRunsIn(text);
  if ((/^Iteration: /m.test(head) ? text : head).search(OPENING) >= 0) return solutionsIn(text);
  // The head may end in the middle of a move.
  const moves = firstMoveIn(short ? head : head.slice(0, -8) + head.slice(-8).replace(/[^\s,;]*$/, ''));
  if (moves >= 0) return [solutionIn(text, moves, text.length, moves)];
  if (CLOSING.test(head))
    return [{ start: () => refuse('Freecell Solver found no solution, so this text has no moves') }];
  if (COLUMN_RULE.test(head) || (isBoard(head) && head.search(DIVIDER) >= 0))
    return [byPositions(text, 0, text.length)];
  if (QUOTED.test(head) && isBoard(head.replace(new RegExp(QUOTED, 'gm'), '')))
    return [{ start: () => refuseQuoted(head) }];
  if (isBoard(head)) return [{ start: (readHidden) => boardIn(text, text.length, readHidden) }];
  return DIGITS.test(head) ? [{ start: () => (short ? () => parseDigits(text) : refuse(TOO_LONG)) }] : undefined;
}

/**
 * For a place where cards are asked for. A text that is no board would otherwise be read as a script, and be told that
 * its words are no moves. @throws ReadError, unless the text is a record, a log or another program's file.
 */
export function checkHasCards(text: string): void {
  if (/[[{]/.test(text) || importsIn(text)) return;
  const { 0: word = '', index = 0 } = /[^\s:,;]+/.exec(text) ?? {};
  const found = parseCard(word) ? 'these are too few cards for a board' : `${quote(word)} is not a card`;
  throw new ReadError(
    'bad-syntax',
    `${found}; write each column's cards on a line, as in ": KC QD JS"`,
    placeIn(text, index),
  );
}
