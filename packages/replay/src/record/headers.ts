import { MAX_TEXT, newGame, type Game } from '@patience/engine';
import { GAMES, builtInGame, defineGame, gameName, gameNamed, houseRulesIn } from '@patience/rules';
import { parseDealNumber, quote, withHouseRules } from '@patience/rules';
import type { Deal, GameDefinition, Rules } from '@patience/rules';
import { parseCards } from '../cards.js';
import { placeIn, placed, refuse } from '../read-error.js';
import { escape } from './escapes.js';
import type { Token } from './tokens.js';

/** What a script of bare moves leaves unsaid. A record's own headers come first. */
export interface RecordDefaults {
  readonly rules?: Rules;
  readonly deal?: Deal;
  /** House rules, as `withHouseRules` takes them. The record's `Rules` header applies on top. */
  readonly houseRules?: string;
}

/** The headers that mean something, in lower case. Any other is kept as a tag. */
const KNOWN = ['game', 'definition', 'rules', 'deal', 'columns', 'stock', 'assisted', 'undone'] as const;

type Known = (typeof KNOWN)[number];

/** Slips for `Rules`. Kept as tags, they would have the game played under the wrong rules without a word. */
const NEAR_RULES: RegExp = /^(rule|house[-_]?rules?|worry[-_]?back|draw)$/i;

function isTagName(name: string): boolean {
  return !KNOWN.includes(name.toLowerCase() as Known) && !NEAR_RULES.test(name);
}

export interface Headers {
  /** The dealt game. */
  readonly game: Game;
  readonly assisted: boolean;
  /** How many moves at the end of the main line were taken back. */
  readonly undone: number;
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

/** The games that a `Game` header may name. A custom game comes last, so that it cannot take a built-in one's name. */
function gamesWith(given: Rules | undefined): readonly Rules[] {
  if (!given) return GAMES;
  const builtIn = builtInGame(given);
  return builtIn ? GAMES.map((game) => (game === builtIn ? given : game)) : [...GAMES, given];
}

function parseCount(text: string): number {
  return /^\d{1,7}$/.test(text) ? Number(text) : refuse(`${quote(text)} is not a number of moves`);
}

/** Deals the game that a record's headers describe. @throws ReadError at the header at fault. */
export function readHeaders(text: string, tokens: readonly Token[], defaults: RecordDefaults): Headers {
  const start = tokens[0]?.offset ?? 0;
  const known = new Map<string, Token>();
  const tags: Record<string, string> = {};
  let offset = start;
  const read = <Value>(name: Known, parse: (value: string) => Value): Value | undefined => {
    const token = known.get(name);
    if (!token) return undefined;
    offset = token.offset;
    return parse(token.value.trim());
  };
  try {
    for (const token of tokens) {
      offset = token.offset;
      if (token.value.length > MAX_TEXT) refuse(`a header holds at most ${MAX_TEXT} characters`);
      if (NEAR_RULES.test(token.text)) refuse('house rules are written like [Rules "worry-back=off"]');
      const name = isTagName(token.text) ? token.text : token.text.toLowerCase();
      if (known.has(name)) refuse(`the header ${token.text} is given twice`);
      known.set(name, token);
      if (isTagName(name)) tags[name] = token.value;
    }
    offset = start;
    const base =
      read('definition', parseDefinition) ??
      read('game', (name) => gameNamed(name, gamesWith(defaults.rules))) ??
      defaults.rules ??
      refuse('the record names no game; add a header such as [Game "somerset"]');
    const usual = withHouseRules(base, defaults.houseRules ?? '');
    const rules = read('rules', (settings) => withHouseRules(usual, settings)) ?? usual;
    const assisted = read('assisted', (value) => !/^(no|false)$/i.test(value)) ?? false;
    const undone = read('undone', parseCount) ?? 0;
    const stock = read('stock', parseCards);
    const cards = read('columns', (value) => ({ columns: value.split(/[/|]/).map(parseCards), stock: stock ?? [] }));
    if (stock && !cards) refuse('a Stock header needs a Columns header');
    if (cards && known.has('deal')) refuse('give either a Deal or its Columns, not both');
    const deal =
      cards ??
      read('deal', parseDealNumber) ??
      defaults.deal ??
      refuse('the record names no deal; add a header such as [Deal "1"]');
    return { game: newGame(rules, deal, tags), assisted, undone };
  } catch (error) {
    throw placed(error, placeIn(text, offset));
  }
}

function rulesHeaders(rules: Rules): [string, string][] {
  if (!builtInGame(rules)) return [['Definition', JSON.stringify(rules)]];
  const settings = houseRulesIn(rules);
  return settings ? [['Rules', settings]] : [];
}

export function formatHeaders({ game: { rules, start }, assisted, undone }: Headers): string {
  const { columns, stock } = start.cards;
  const headers: [string, string][] = [['Game', gameName(rules)]];
  if (start.deal !== undefined) headers.push(['Deal', String(start.deal)]);
  else headers.push(['Columns', columns.map((cards) => cards.join(' ')).join(' / ')]);
  if (start.deal === undefined && rules.stock) headers.push(['Stock', stock.join(' ')]);
  headers.push(...rulesHeaders(rules));
  if (assisted) headers.push(['Assisted', 'yes']);
  if (undone > 0) headers.push(['Undone', String(undone)]);
  headers.push(...Object.entries(start.tags ?? {}).filter(([name]) => isTagName(name)));
  return headers.map(([name, value]) => `[${name} "${escape(value, '"')}"]\n`).join('');
}
