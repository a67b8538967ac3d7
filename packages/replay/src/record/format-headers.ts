import type { Game } from '@patience/engine';
import { builtInGame, definitionOf, gameName, houseRulesIn, isPosition, type Rules } from '@patience/rules';
import { boardLines } from '../import/format-board.js';
import { escape } from './escapes.js';
import { isPositionHeader, isTagName } from './header-names.js';
import type { Headers } from './headers.js';

/** A built-in game goes by its name, unless a tag that it was stored with would then be read as something else. */
function rulesHeaders(rules: Rules, tags: readonly [string, string][]): [string, string][] {
  const builtIn = builtInGame(rules);
  if (!builtIn || tags.some(([name]) => !isTagName(name, builtIn))) {
    return [['Definition', JSON.stringify(definitionOf(rules))]];
  }
  const settings = houseRulesIn(rules);
  return settings ? [['Rules', settings]] : [];
}

function startHeaders({ rules, start: { deal, cards } }: Game): [string, string][] {
  if (deal !== undefined) return [['Deal', String(deal)]];
  if (isPosition(cards)) return [['Position', boardLines(rules, cards).join(' / ')]];
  const { columns, stock, cells = [] } = cards;
  const headers: [string, string][] = [['Columns', columns.map((column) => column.join(' ')).join(' / ')]];
  if (rules.stock) headers.push(['Stock', stock.join(' ')]);
  if (rules.filledCells > 0) headers.push(['Cells', cells.filter(Boolean).join(' ')]);
  return headers;
}

export function formatHeaders({ game, assisted, undone }: Headers): string {
  const { rules, start } = game;
  const isTag = (name: string): boolean =>
    isTagName(name, rules) && !(isPosition(start.cards) && isPositionHeader(name));
  const tags = Object.entries(start.tags ?? {}).filter(([name]) => isTag(name));
  const headers: [string, string][] = [['Game', gameName(rules)], ...startHeaders(game)];
  headers.push(...rulesHeaders(rules, tags));
  if (assisted) headers.push(['Assisted', 'yes']);
  if (undone > 0) headers.push(['Undone', String(undone)]);
  headers.push(...tags);
  return headers.map(([name, value]) => `[${name} "${escape(value, '"')}"]\n`).join('');
}
