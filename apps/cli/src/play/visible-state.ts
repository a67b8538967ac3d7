import { viewOf, type Game, type Rules } from '@patience/engine';
import { statusAndMoves } from '../status.js';
import { identityOf } from '../terminal/names.js';
import type { DeadEnds } from './dead-ends.js';

/** Telling which game some rules are takes longer than making a move does. */
const identities: WeakMap<Rules, object> = new WeakMap();

/** The fields of a line of `play --json` that come from the cards that can be seen. */
export function visibleState(game: Game, deadEnds: DeadEnds): object {
  const { rules, point } = game;
  const { status, legal } = statusAndMoves(game);
  const deadEnd = deadEnds.isAt(game);
  if (!identities.has(rules)) identities.set(rules, identityOf(rules));
  return { ...identities.get(rules), status, deadEnd, played: point.depth, legal, view: viewOf(point.position) };
}
