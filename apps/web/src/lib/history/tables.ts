// Which games the statistics add up together.
import { isCustom } from '$lib/games/game-key.js';
import { withDistinctTitles } from '$lib/games/namesakes.js';
import { GAMES, MAIN_GAMES, houseRulesOf, type Rules } from '@patience/rules';
import { byTime, type Result, type ResultGroup } from './results.js';

export interface StatisticsTable {
  readonly key: string;
  readonly title: string;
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

function tableOf(key: string, title: string, groups: readonly ResultGroup[]): StatisticsTable {
  return { key, title, results: groups.flatMap(({ results }) => results).sort(byTime) };
}

/** How many cards are drawn changes a game more than any other house rule, so each count has its own table. */
function tablesOfBuiltIn(usual: Rules, groups: readonly ResultGroup[]): StatisticsTable[] {
  const { name, title, drawCount } = usual;
  const drawCounts = houseRulesOf(usual).find((rule) => rule.name === 'draw-count')?.values;
  if (!drawCounts) return [tableOf(name, title, groups)];
  const drawn = ({ houseRules }: ResultGroup): string => /draw-count=(\d)/.exec(houseRules)?.[1] ?? String(drawCount);
  return drawCounts.map((count) => {
    const own = groups.filter((group) => drawn(group) === count);
    return tableOf(`${name} ${count}`, `${title}, draw ${count}`, own);
  });
}

/** The main games' tables, and one for each other game that has been played. */
export function statisticsTables(groups: readonly ResultGroup[]): StatisticsTable[] {
  const kinds = kindsOf(withDistinctTitles(groups));
  const builtIn = GAMES.filter((usual) => MAIN_GAMES.includes(usual) || kinds.has(usual.name));
  const custom = [...kinds].filter(([key]) => isCustom(key));
  return [
    ...builtIn.flatMap((usual) => tablesOfBuiltIn(usual, kinds.get(usual.name) ?? [])),
    ...custom.map(([key, played]) => tableOf(key, played[0].title, played)),
  ];
}
