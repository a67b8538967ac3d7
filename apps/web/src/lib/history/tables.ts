// Which games the statistics add up together.
import { isCustom } from '$lib/games/game-key.js';
import { withDistinctTitles } from '$lib/games/namesakes.js';
import { GAMES, houseRulesOf, type AnyRules } from '@patience/rules';
import { groupedBy } from './attempts.js';
import { byTime, type Result, type ResultGroup } from './results.js';

export interface StatisticsTable {
  readonly key: string;
  readonly title: string;
  /** The game, if it is built in. */
  readonly usual?: AnyRules;
  /** In the order they ended. */
  readonly results: readonly Result[];
  /** Whether some of its games have yet to be scored, so that its best score is not known. */
  readonly unscored: boolean;
}

/** Each kind of game by its key: the built-in ones in their usual order, and then custom ones by title. */
export function kindsOf<Item extends Pick<ResultGroup, 'game' | 'title'>>(items: readonly Item[]): Map<string, Item[]> {
  const kinds = new Map<string, Item[]>(GAMES.map(({ name }) => [name, []]));
  const custom = items.filter(({ game }) => isCustom(game)).sort((a, b) => (a.title < b.title ? -1 : 1));
  for (const { game } of custom) kinds.set(game, []);
  for (const item of items) kinds.get(item.game)?.push(item);
  return new Map([...kinds].filter(([, played]) => played.length > 0));
}

/** A game has one table, unless a house rule makes variants of it, such as draw 1 and draw 3. */
function titleOf(usual: AnyRules | undefined, { title, houseRules }: ResultGroup): string {
  const rule = usual && houseRulesOf(usual).find(({ variants }) => variants);
  if (!usual || !rule?.variants) return usual?.title ?? title;
  const value = new URLSearchParams(houseRules.replaceAll(' ', '&')).get(rule.name) ?? rule.valueIn(usual);
  return `${usual.title}, ${rule.variants[rule.values.indexOf(value)]}`;
}

/** A table for each game that has a result. The one with the latest result comes first. */
export function statisticsTables(groups: readonly ResultGroup[]): StatisticsTable[] {
  const tables = [...kindsOf(withDistinctTitles(groups))].flatMap(([game, played]) => {
    const usual = GAMES.find(({ name }) => name === game);
    return groupedBy(played, (group) => titleOf(usual, group)).map((variant) => {
      const [title, results] = [titleOf(usual, variant[0]), variant.flatMap((group) => group.results).sort(byTime)];
      const unscored = variant.some((group) => group.unscored.length > 0);
      return { key: `${game} ${title}`, title, usual, results, unscored };
    });
  });
  const latest = ({ results }: StatisticsTable): number => results.findLast(({ deleted }) => !deleted)?.time ?? -1;
  return tables.filter((table) => latest(table) >= 0).sort((a, b) => latest(b) - latest(a));
}
