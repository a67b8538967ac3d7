import { MAX_TEXT, newGame, type Game } from '@patience/engine';
import { builtInGame, defineGame, definitionOf, gameName, gameNamed, houseRulesIn } from '@patience/rules';
import { parseDealNumber, quote, withHouseRules } from '@patience/rules';
import type { Card, Deal, GameDefinition, Rules } from '@patience/rules';
import { parseCards } from '../cards.js';
import { gamesWith } from '../games-with.js';
import { placeIn, placed, refuse } from '../read-error.js';
import { escape } from './escapes.js';
import { isTagName, knownHeader, settingMeant, type Known } from './header-names.js';
import type { Token } from './tokens.js';

/** What a script of bare moves leaves unsaid. A record's own headers come first. */
export interface RecordDefaults {
  readonly rules?: Rules;
  readonly deal?: Deal;
  /** House rules, as `withHouseRules` takes them. The record's `Rules` header applies on top. */
  readonly houseRules?: string;
}

export interface Headers {
  /** The dealt game. */
  readonly game: Game;
  readonly assisted: boolean;
  /** How many moves at the end of the main line were taken back. */
  readonly undone: number;
}

interface Stated extends Omit<Headers, 'game'> {
  readonly rules: Rules;
  readonly deal: Deal;
  readonly tags: Readonly<Record<string, string>>;
  /** Where the deal is stated. */
  readonly offset: number;
}

function parseDefinition(text: string): Rules {
  let data: GameDefinition;
  try {
    data = JSON.parse(text) as GameDefinition;
  } catch {
    refuse('the Definition header is not JSON');
  }
  return defineGame(data);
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

/** What a record's headers say. Its cards are not checked yet. @throws ReadError at the header at fault. */
export function parseHeaders(text: string, tokens: readonly Token[], defaults: RecordDefaults): Stated {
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
      read('definition', parseDefinition) ??
      read('game', (name) => gameNamed(name, gamesWith(defaults.rules))) ??
      defaults.rules ??
      refuse('the record names no game; add a header such as [Game "somerset"]');
    const names = new Set<string>();
    const tags: Record<string, string> = {};
    for (const token of tokens) {
      offset = token.offset;
      const setting = settingMeant(token.text, base);
      if (setting) refuse(`house rules are written like [Rules "${setting}"]`);
      const known = knownHeader(token.text, base);
      if (names.has(known ?? token.text)) refuse(`the header ${token.text} is given twice`);
      names.add(known ?? token.text);
      if (!known) tags[token.text] = token.value;
    }
    offset = start;
    const usual = withHouseRules(base, defaults.houseRules ?? '');
    const rules = read('rules', (settings) => withHouseRules(usual, settings)) ?? usual;
    const assisted = read('assisted', (value) => !/^(no|false)$/i.test(value)) ?? false;
    const undone = read('undone', parseCount) ?? 0;
    const cells = knownHeader('cells', base) && read('cells', parseCells);
    if (cells && !find('columns')) refuse(CELLS);
    const stock = read('stock', parseCards);
    const columns = read('columns', (value) => value.split(/[/|]/).map(parseCards));
    const cards = columns && { columns, stock: stock ?? [], cells };
    if (stock && !cards) refuse('a Stock header needs a Columns header');
    if (cards && find('deal')) refuse('give either a Deal or its Columns, not both');
    const deal =
      cards ??
      read('deal', parseDealNumber) ??
      defaults.deal ??
      refuse('the record names no deal; add a header such as [Deal "1"]');
    return { rules, deal, tags, assisted, undone, offset };
  } catch (error) {
    throw placed(error, placeIn(text, offset));
  }
}

/** Deals the game that a record's headers describe. @throws ReadError at the header at fault. */
export function readHeaders(text: string, tokens: readonly Token[], defaults: RecordDefaults): Headers {
  const { rules, deal, tags, assisted, undone, offset } = parseHeaders(text, tokens, defaults);
  try {
    return { game: newGame(rules, deal, tags), assisted, undone };
  } catch (error) {
    throw placed(error, placeIn(text, offset));
  }
}

/** A built-in game goes by its name, unless a tag that it was stored with would then be read as something else. */
function rulesHeaders(rules: Rules, tags: readonly [string, string][]): [string, string][] {
  const builtIn = builtInGame(rules);
  if (!builtIn || tags.some(([name]) => !isTagName(name, builtIn))) {
    return [['Definition', JSON.stringify(definitionOf(rules))]];
  }
  const settings = houseRulesIn(rules);
  return settings ? [['Rules', settings]] : [];
}

export function formatHeaders({ game: { rules, start }, assisted, undone }: Headers): string {
  const { columns, stock, cells = [] } = start.cards;
  const tags = Object.entries(start.tags ?? {}).filter(([name]) => isTagName(name, rules));
  const headers: [string, string][] = [['Game', gameName(rules)]];
  if (start.deal !== undefined) headers.push(['Deal', String(start.deal)]);
  else headers.push(['Columns', columns.map((cards) => cards.join(' ')).join(' / ')]);
  if (start.deal === undefined && rules.stock) headers.push(['Stock', stock.join(' ')]);
  if (start.deal === undefined && rules.filledCells > 0) headers.push(['Cells', cells.filter(Boolean).join(' ')]);
  headers.push(...rulesHeaders(rules, tags));
  if (assisted) headers.push(['Assisted', 'yes']);
  if (undone > 0) headers.push(['Undone', String(undone)]);
  headers.push(...tags);
  return headers.map(([name, value]) => `[${name} "${escape(value, '"')}"]\n`).join('');
}
