// Paths within the site. Pass them through `resolve`, which adds the path that the site is hosted under.
import type { AnyRules, Rules } from '@patience/rules';
import { formatDefinitionQuery } from './games/definition-query.js';
import { gameKey } from './games/game-key.js';
import type { Summary } from './storage/summary.js';

type PlayPath = `/play/${string}/?${string}`;
type Query = Readonly<Record<string, string | number | undefined>>;

/** @param game A game, or its key. A custom game's address holds its rules, so that it opens in any browser. */
export function playPath(game: AnyRules | string, query: Query = {}): PlayPath {
  const [page, definition] = (typeof game === 'string' ? game : gameKey(game)).split('?');
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(given as [string, string][]).toString().replaceAll('%3D', '=');
  return `/play/${page}/?${[definition, search].filter(Boolean).join('&')}`;
}

/** A stored game's table. In another browser, the same address deals its cards afresh. */
export function tablePath({ game, deal, houseRules, id }: Summary): PlayPath {
  return playPath(game, { deal, rules: houseRules, id });
}

/** The form for a game of one's own, filled in with these rules. */
export function formPath(rules: Rules): `/games/new/?${string}` {
  return `/games/new/?${formatDefinitionQuery(rules)}`;
}
