import type { AnyGame } from '@patience/engine';
import { builtInGame, definitionOf, gameName, houseRulesIn, isPosition, type AnyRules } from '@patience/rules';
import { boardLines } from '../board/format.js';
import { MAX_HEADERS } from '../limits.js';
import { refuse } from '../read-error.js';
import { escape } from './escapes.js';
import { conflictInTag, hasTooManyHeaders, knownHeader, settingMeant } from './header-names.js';

function isTagName(name: string, game: AnyRules, fromPosition?: boolean): boolean {
  return !knownHeader(name, game, fromPosition) && !settingMeant(name, game);
}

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

/** @param undone How many moves at the end of the main line were taken back. */
export function formatHeaders(game: AnyGame, undone: number): string {
  const { rules, start, assisted } = game;
  const cards = startHeaders(game);
  const tags = Object.entries(start.tags ?? {}).filter(([name]) => isTagName(name, rules, cards[0][0] === 'Position'));
  const headers: [string, string][] = [['Game', gameName(rules)], ...cards, ...rulesHeaders(rules, tags)];
  if (assisted) headers.push(['Assisted', 'yes']);
  if (undone > 0) headers.push(['Undone', String(undone)]);
  headers.push(...tags);
  if (hasTooManyHeaders(headers.map(([text]) => ({ text })))) {
    refuse(`a record holds at most ${MAX_HEADERS} headers; save the log instead`, 'too-large');
  }
  return headers.map(([name, value]) => `[${name} "${escape(value, '"')}"]\n`).join('');
}
