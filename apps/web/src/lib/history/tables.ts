// Which games the statistics add up together.
import { isCustom } from '$lib/games/game-key.js';
import { withDistinctTitles } from '$lib/games/namesakes.js';
import { GAMES, MAIN_GAMES, houseRulesOf, isBuilder, type AnyRules } from '@patience/rules';
import { byTime, type Result, type ResultGroup } from './results.js';

export interface StatisticsTable {
  readonly key: string;
  readonly title: string;
  readonly graded: boolean;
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
  const [{ name, title }, graded] = [usual, isBuilder(usual)];
  const rule = houseRulesOf(usual).find(({ variants }) => variants);
  if (!rule?.variants) return [{ key: name, title, graded, results: inOrder(groups) }];
  const valueIn = ({ houseRules }: ResultGroup): string =>
    new URLSearchParams(houseRules.replaceAll(' ', '&')).get(rule.name) ?? rule.valueIn(usual);
  return rule.variants.map((variant, index) => {
    const results = inOrder(groups.filter((group) => valueIn(group) === rule.values[index]));
    return { key: `${name} ${index}`, title: `${title}, ${variant}`, graded, results };
  });
}

/** The main games' tables, and one for each other game that has been played. */
export function statisticsTables(groups: readonly ResultGroup[]): StatisticsTable[] {
  const kinds = kindsOf(withDistinctTitles(groups));
  const builtIn = GAMES.filter((usual) => MAIN_GAMES.some((main) => main === usual) || kinds.has(usual.name));
  const custom = [...kinds].filter(([key]) => isCustom(key));
  return [
    ...builtIn.flatMap((usual) => tablesOfBuiltIn(usual, kinds.get(usual.name) ?? [])),
    ...custom.map(([key, played]) => ({ key, title: played[0].title, graded: true, results: inOrder(played) })),
  ];
}
