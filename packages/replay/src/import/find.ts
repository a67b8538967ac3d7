// Tells other programs' files apart, and finds the games in each.
import type { Game } from '@patience/engine';
import { MOVE_PATTERN, parseCard, quote } from '@patience/rules';
import { arrangeBoard, isBoard, parseBoard } from '../board/parse.js';
import type { Arrangement } from '../board/piles.js';
import type { CardReader } from '../cards.js';
import { MAX_DEAL_LENGTH } from '../limits.js';
import { refuse, refuseAt } from '../read-error.js';
import { DIGITS, parseDigits } from './digits.js';
import type { Lettered } from './pile-moves.js';
import { playPrintedMoves } from './printed-moves.js';
import { playPositions } from './printed-positions.js';
import { COLUMN_RULE, DIVIDER, SOLVITAIRE_HEADING, positionsIn, printedAt } from './printed.js';
import { isSolvitaire, parseSolvitaire } from './solvitaire.js';
import { SPELLED_MOVE, STANDARD_MOVE } from './standard-notation.js';

/** One game in another program's file. Nothing is read until it is asked for. */
export interface Import {
  /** Its first position, if the file has one. A lone board reads the cards that may be hidden with `readHidden`. */
  readonly start?: (readHidden: CardReader) => Arrangement;
  /** How many characters that position is read from, unless it is one of several that a solver printed. */
  readonly length?: number;
  readonly printsPositions?: boolean;
  /** Plays its moves. */
  readonly play?: (dealt: Lettered) => Game;
}

/** The lines that Freecell Solver prints before and after a solution. */
const OPENING: RegExp = /^[^\S\r\n]*-(?:=-){3,99}[^\S\r\n]*$/gm;
const CLOSING: RegExp = /^[^\S\r\n]*(?:This game is solveable|I could not solve this game|Iterations count exceeded)/im;

const OWN_MOVE: RegExp = new RegExp(String.raw`^(?:\d+[.)]\s*)?(?:${MOVE_PATTERN})`, 'iu');

/** The marks that a mail or a chat puts before a line that it quotes. */
const QUOTED: RegExp = /^[\t ]{0,9}>[\t >]*/gm;

function typedBoard(text: string, end: number): Import {
  return { length: end, start: (readHidden) => arrangeBoard(parseBoard(text, 0, end, readHidden)) };
}

function byPositions(text: string, start: number, end: number): Import {
  return {
    start: () => {
      const [first = printedAt(text, start, end)] = positionsIn(text, start, end);
      const piles = first.read();
      return () => piles;
    },
    printsPositions: true,
    play: ({ game }) => playPositions(game, text, start, end),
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
    ...(hasBoard && typedBoard(text, boardEnd)),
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
  if (isSolvitaire(head)) return [{ length: text.length, start: (readHidden) => parseSolvitaire(text, readHidden) }];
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
  if (head.search(QUOTED) >= 0 && isBoard(head.replace(QUOTED, ''))) {
    const cause = '">" is not a card; delete the marks that quote this board';
    return [{ start: () => refuseAt(head, head.search(QUOTED), cause) }];
  }
  if (isBoard(head)) return [typedBoard(text, text.length)];
  return DIGITS.test(head) ? [{ length: text.length, start: () => () => parseDigits(text) }] : undefined;
}

/**
 * For a place where cards are asked for. A text that is no board would otherwise be read as a script, and be told that
 * its words are no moves. @throws ReadError, unless the text is a record, a log or another program's file.
 */
export function checkHasCards(text: string): void {
  if (/[[{]/.test(text) || importsIn(text)) return;
  const { 0: word = '', index = 0 } = /[^\s:,;]+/.exec(text) ?? {};
  const found = parseCard(word) ? 'these are too few cards for a board' : `${quote(word)} is not a card`;
  refuseAt(text, index, `${found}; write each column's cards on a line, as in ": KC QD JS"`);
}
