// Which games the statistics add up together.
import { isCustom } from '$lib/games/game-key.js';
import { withDistinctTitles } from '$lib/games/namesakes.js';
import { GAMES, houseRulesOf, type AnyRules } from '@patience/rules';
import { byTime, type Result, type ResultGroup } from './results.js';

export interface StatisticsTable {
  readonly key: string;
  readonly title: string;
  /** The game, if it is built in. */
  readonly usual?: AnyRules;
  /** In the order they ended. */
  readonly results: readonly Result[];
}

/** Each kind of game by its key: the built-in ones in their usual order, and then custom ones by title. */
export function kindsOf<Item extends Pick<ResultGroup, 'game' | 'title'>>(items: readonly Item[]): Map<string, Item[]> {
  const kinds = new Map<string, Item[]>(GAMES.map(({ name }) => [name, []]));
  const custom = items.filter(({ game }) => isCustom(game)).sort((a, b) => (a.title < b.title ? -1 : 1));
  for (const { game } of custom) kinds.set(game, []);
  for (const item of items) kinds.get(item.game)?.push(item);
  return new Map([...kinds].filter(([, played]) => played.length > 0));
}

const inOrder = (groups: readonly ResultGroup[]): Result[] => groups.flatMap(({ results }) => results).sort(byTime);

/** A game has one table, unless a house rule makes variants of it, such as draw 1 and draw 3. */
function tablesOfBuiltIn(usual: AnyRules, groups: readonly ResultGroup[]): StatisticsTable[] {
  const { name, title } = usual;
  const rule = houseRulesOf(usual).find(({ variants }) => variants);
  if (!rule?.variants) return [{ key: name, title, usual, results: inOrder(groups) }];
  const valueIn = ({ houseRules }: ResultGroup): string =>
    new URLSearchParams(houseRules.replaceAll(' ', '&')).get(rule.name) ?? rule.valueIn(usual);
  return rule.variants.map((variant, index) => {
    const results = inOrder(groups.filter((group) => valueIn(group) === rule.values[index]));
    return { key: `${name} ${index}`, title: `${title}, ${variant}`, usual, results };
  });
}

/** A table for each game that has a result. The one with the latest result comes first. */
export function statisticsTables(groups: readonly ResultGroup[]): StatisticsTable[] {
  const tables = [...kindsOf(withDistinctTitles(groups))].flatMap(([key, played]) => {
    const usual = GAMES.find(({ name }) => name === key);
    return usual ? tablesOfBuiltIn(usual, played) : { key, title: played[0].title, results: inOrder(played) };
  });
  const latest = ({ results }: StatisticsTable): number => results[results.length - 1].time;
  return tables.filter(({ results }) => results.length > 0).sort((a, b) => latest(b) - latest(a));
}
