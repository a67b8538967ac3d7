// Which games the statistics add up together.
import { isCustom } from '$lib/games/game-key.js';
import type { Summary } from '$lib/storage/summary.js';
import { GAMES, MAIN_GAMES, houseRulesOf, type Rules } from '@patience/rules';
import { counts } from './results.js';

export interface StatisticsTable {
  readonly key: string;
  readonly title: string;
  readonly games: readonly Summary[];
}

/** Each kind of game by its key: the built-in ones in their usual order, and then custom ones by title. */
export function kindsOf(games: readonly Summary[]): Map<string, Summary[]> {
  const kinds = new Map<string, Summary[]>(GAMES.map(({ name }) => [name, []]));
  const custom = games.filter(({ game }) => isCustom(game)).sort((a, b) => (a.title < b.title ? -1 : 1));
  for (const { game } of custom) kinds.set(game, []);
  for (const summary of games) kinds.get(summary.game)?.push(summary);
  return new Map([...kinds].filter(([, played]) => played.length > 0));
}

/** How many cards are drawn changes a game more than any other house rule, so each count has its own table. */
function tablesOfBuiltIn(usual: Rules, games: readonly Summary[]): StatisticsTable[] {
  const { name, title, drawCount } = usual;
  const drawCounts = houseRulesOf(usual).find((rule) => rule.name === 'draw-count')?.values;
  if (!drawCounts) return [{ key: name, title, games }];
  const drawn = ({ houseRules }: Summary): string => /draw-count=(\d)/.exec(houseRules)?.[1] ?? String(drawCount);
  return drawCounts.map((count) => ({
    key: `${name} ${count}`,
    title: `${title}, draw ${count}`,
    games: games.filter((summary) => drawn(summary) === count),
  }));
}

/** The main games' tables, and one for each other game that has been played. */
export function statisticsTables(games: readonly Summary[]): StatisticsTable[] {
  const kinds = kindsOf(games.filter(counts));
  const builtIn = GAMES.filter((usual) => MAIN_GAMES.includes(usual) || kinds.has(usual.name));
  const custom = [...kinds].filter(([key]) => isCustom(key));
  return [
    ...builtIn.flatMap((usual) => tablesOfBuiltIn(usual, kinds.get(usual.name) ?? [])),
    ...custom.map(([key, played]) => ({ key, title: played[0].title, games: played })),
  ];
}
