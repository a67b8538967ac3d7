import type { AnyGame } from '@patience/engine';
import {
  PatienceError,
  builtInGame,
  definitionOf,
  gameName,
  houseRulesIn,
  isPosition,
  type AnyRules,
} from '@patience/rules';
import { boardLines } from '../import/format-board.js';
import { MAX_HEADERS } from '../limits.js';
import { escape } from './escapes.js';
import { hasTooManyHeaders, isPositionHeader, isTagName } from './header-names.js';
import type { Headers } from './headers.js';
import { conflictInTag } from './remarks.js';

/** A built-in game goes by its name, unless a tag that it was stored with would then be read as something else. */
function rulesHeaders(rules: AnyRules, tags: readonly [string, string][]): [string, string][] {
  const builtIn = builtInGame(rules);
  if (!builtIn || tags.some(([name, value]) => !isTagName(name, builtIn) || conflictInTag(name, value, rules))) {
    return [['Definition', JSON.stringify(definitionOf(rules))]];
  }
  const settings = houseRulesIn(rules);
  return settings ? [['Rules', settings]] : [];
}

function startHeaders({ rules, start: { deal, cards } }: AnyGame): [string, string][] {
  if (deal !== undefined) return [['Deal', String(deal)]];
  if ('piles' in cards || isPosition(cards)) return [['Position', boardLines(rules, cards).join(' / ')]];
  const { columns, stock, cells = [] } = cards;
  const headers: [string, string][] = [['Columns', columns.map((column) => column.join(' ')).join(' / ')]];
  if (stock.length > 0) headers.push(['Stock', stock.join(' ')]);
  if (cells.some(Boolean)) headers.push(['Cells', cells.filter(Boolean).join(' ')]);
  return headers;
}

export function formatHeaders({ game, assisted, undone }: Headers): string {
  const { rules, start } = game;
  const startsWithBoard = start.deal === undefined && ('piles' in start.cards || isPosition(start.cards));
  const isTag = (name: string): boolean => isTagName(name, rules) && !(startsWithBoard && isPositionHeader(name));
  const tags = Object.entries(start.tags ?? {}).filter(([name]) => isTag(name));
  const headers: [string, string][] = [['Game', gameName(rules)], ...startHeaders(game)];
  headers.push(...rulesHeaders(rules, tags));
  if (assisted) headers.push(['Assisted', 'yes']);
  if (undone > 0) headers.push(['Undone', String(undone)]);
  headers.push(...tags);
  if (hasTooManyHeaders(headers.map(([text]) => ({ text })))) {
    throw new PatienceError('too-large', `a record holds at most ${MAX_HEADERS} headers; save the log instead`);
  }
  return headers.map(([name, value]) => `[${name} "${escape(value, '"')}"]\n`).join('');
}
