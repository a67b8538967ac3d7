import { isCustom } from './game-key.js';

interface Titled {
  /** The game's key. */
  readonly game: string;
  readonly title: string;
}

/** The rules that a custom game's key states, in words: "draw count: 3". */
function statedRules(key: string): string[] {
  const query = new URLSearchParams(key.slice(key.indexOf('?')));
  return [...query].map(([field, value]) => `${field.replace(/[A-Z]/g, ' $&').toLowerCase()}: ${value}`);
}

/** Where custom games share a title, adds to each the rules that set it apart: "Mine (custom), cells: 2". */
export function withDistinctTitles<Item extends Titled>(items: readonly Item[]): Item[] {
  const titles = new Map(items.filter(({ game }) => isCustom(game)).map(({ game, title }) => [game, title]));
  const distinct = new Map<string, string>();
  for (const [key, title] of titles) {
    const namesakes = [...titles.keys()].filter((other) => titles.get(other) === title).map(statedRules);
    const own = statedRules(key).filter((rule) => !namesakes.every((rules) => rules.includes(rule)));
    if (own.length > 0) distinct.set(key, [title, ...own].join(', '));
  }
  return items.map((item) => (distinct.has(item.game) ? { ...item, title: distinct.get(item.game) } : item));
}
