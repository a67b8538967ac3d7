// Paths within the site. Pass them through `resolve`, which adds the path that the site is hosted under.
import { GAMES, findGame } from '@patience/rules';
import { CUSTOM, type Summary } from './storage/summary.js';

type PlayPath = `/play/${string}/?${string}`;

export function playPath(game: string, query: Readonly<Record<string, string | number | undefined>> = {}): PlayPath {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(given as [string, string][]).toString().replaceAll('%3D', '=');
  // Only the usual games have pages. A stored game brings its own rules to any of them.
  return `/play/${(findGame(game) ?? GAMES[0]).name}/?${search}`;
}

/** A stored game's table. In another browser, the same address deals a built-in game's cards afresh. */
export function tablePath({ game, deal, houseRules, id }: Summary): PlayPath {
  return playPath(game, game === CUSTOM ? { id } : { deal, rules: houseRules, id });
}
