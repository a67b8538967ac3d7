import { MAX_TEXT, gameAfter, newGame, type AnyGame } from '@patience/engine';
import { gameNamed, isBuilder, layOut, parseDealNumber, quote, rulesFrom, withHouseRules } from '@patience/rules';
import type { AnyDeal, AnyPosition, AnyRules, Card, StoredRules } from '@patience/rules';
import { parseNamedPiles } from '../board/named-piles.js';
import { isBoard, parseBoard } from '../board/parse.js';
import { positionOf } from '../board/piles.js';
import { readCard } from '../cards.js';
import { gamesAllowed } from '../games-with.js';
import { ReadError, placeIn, placed, refuse, unlessRefused } from '../read-error.js';
import { parseJson } from '../text.js';
import { knownHeader, settingMeant, type Known } from './header-names.js';
import type { Token } from './tokens.js';

/** What a script of bare moves leaves unsaid. A record's own headers come first. */
export interface RecordDefaults {
  readonly rules?: AnyRules;
  /** Games in code that the text may name, besides `rules` and those that are built in. */
  readonly games?: readonly AnyRules[];
  readonly deal?: AnyDeal;
  /** House rules, as `withHouseRules` takes them. The record's `Rules` header applies on top. */
  readonly houseRules?: string;
}

const parseDefinition = (text: string): StoredRules =>
  parseJson(text, 'the Definition header is not JSON') as StoredRules;

/** Angle brackets, which mark face-down cards, are ignored: the rules say which those are. */
function parseCards(text: string): Card[] {
  return (text.match(/[^\s,;<>]+/g) ?? []).map(readCard);
}

function parseCount(text: string): number {
  return /^\d{1,7}$/.test(text) ? Number(text) : refuse(`${quote(text)} is not a number of moves`);
}

const CELLS: string =
  'a Cells header lists the cards dealt to cells, beside Columns; their number is set like [Rules "cells=2"]';

/** A dash stands for a free cell. */
function parseCells(text: string): Card[] {
  return /^\d+$/.test(text) ? refuse(CELLS) : parseCards(text.replace(/\p{Dash}/gu, ' '));
}

/** A header holds a board with a slash between its lines. */
const linesOf = (board: string): string => board.replaceAll('/', '\n');

function parsePosition(text: string, rules: AnyRules): AnyPosition {
  try {
    const board = linesOf(text);
    return isBuilder(rules) ? positionOf(rules, parseBoard(board, 0, board.length)) : parseNamedPiles(rules, board);
  } catch (error) {
    // Its place is one in the board, and the header's is the one to give.
    if (error instanceof ReadError) refuse(error.message);
    throw error;
  }
}

/** Whether a header holds a board with every card of this game in it. No tag of an earlier release is one by chance. */
function isWholePosition(text: string, rules: AnyRules): boolean {
  return isBoard(linesOf(text)) && unlessRefused(() => layOut(rules, parsePosition(text, rules))) !== undefined;
}

/**
 * Deals the game that a record's headers describe, and says how many moves at the end of its main line were taken back.
 * @throws ReadError at the header at fault.
 */
export function readHeaders(text: string, tokens: readonly Token[], defaults: RecordDefaults): [AnyGame, number] {
  const start = tokens[0]?.offset ?? 0;
  const find = (name: Known): Token | undefined => tokens.find((token) => token.text.toLowerCase() === name);
  let offset = start;
  const read = <Value>(name: Known, parse: (value: string) => Value): Value | undefined => {
    const token = find(name);
    offset = token?.offset ?? offset;
    return token && parse(token.value.trim());
  };
  try {
    for (const token of tokens) {
      offset = token.offset;
      if (token.value.length > MAX_TEXT) refuse(`a header holds at most ${MAX_TEXT} characters`);
    }
    offset = start;
    const base =
      read('definition', (json) => rulesFrom(parseDefinition(json), gamesAllowed(defaults))) ??
      read('game', (name) => gameNamed(name, gamesAllowed(defaults))) ??
      defaults.rules ??
      refuse('the record names no game; add a header such as [Game "somerset"]');
    // `Position` is a tag, such as a place in a contest, unless it holds a board and nothing else gives the cards.
    const fromPosition = !find('deal') && !find('columns') && isBoard(linesOf(find('position')?.value ?? ''));
    const names = new Set<string>();
    const tags: Record<string, string> = {};
    for (const token of tokens) {
      offset = token.offset;
      const setting = settingMeant(token.text, base);
      if (setting) refuse(`house rules are written like [Rules "${setting}"]`);
      const known = knownHeader(token.text, base, fromPosition);
      if (names.has(known ?? token.text)) refuse(`the header ${token.text} is given twice`);
      names.add(known ?? token.text);
      if (!known) tags[token.text] = token.value;
    }
    offset = start;
    const usual = withHouseRules(base, defaults.houseRules ?? '');
    const rules = read('rules', (settings) => withHouseRules(usual, settings)) ?? usual;
    const assisted = read('assisted', (value) => !/^(no?|none|false|off|0)$/i.test(value)) ?? false;
    const undone = read('undone', parseCount) ?? 0;
    const cells = knownHeader('cells', base) && read('cells', parseCells);
    if (cells && !find('columns')) refuse(CELLS);
    const stock = read('stock', parseCards);
    const columns = read('columns', (value) => value.split(/[/|]/).map(parseCards));
    const cards = columns && { columns, stock: stock ?? [], cells };
    if (stock && !cards) refuse('a Stock header needs a Columns header');
    if (cards && find('deal')) refuse('give either a Deal or its Columns, not both');
    const position = fromPosition ? undefined : find('position');
    if (position && isWholePosition(position.value, rules)) {
      offset = position.offset;
      refuse(`give either a Position or ${cards ? 'Columns' : 'a Deal'}, not both`);
    }
    const deal =
      cards ??
      (fromPosition ? read('position', (board) => parsePosition(board, rules)) : undefined) ??
      read('deal', parseDealNumber) ??
      defaults.deal ??
      refuse('the record names no deal; add a header such as [Deal "1"]');
    const game = newGame(rules, deal, tags);
    return [assisted ? gameAfter(game, { type: 'assist' }) : game, undone];
  } catch (error) {
    throw placed(error, placeIn(text, offset));
  }
}
