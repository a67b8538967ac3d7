import { viewOf, type AnyGame, type AnyRules } from '@patience/engine';
import { houseRulesOf } from '@patience/rules';
import { statusAndMoves } from '../status.js';
import { identityOf } from '../terminal/names.js';
import { jsonLine } from '../terminal/streams.js';
import type { DeadEnds } from './dead-ends.js';

/** Telling which game some rules are takes longer than making a move does. */
const identities: WeakMap<AnyRules, object> = new WeakMap();

/** A line of `play --json`: the fields that come from the cards that can be seen, and any `more`. */
export function stateLine(game: AnyGame, deadEnds: DeadEnds, more?: object): string {
  const { rules, point } = game;
  const { status, legal } = statusAndMoves(game);
  // Writing the view is the dearest part of a bot's move, so it is done once, for the line and for the dead ends.
  const view = JSON.stringify(viewOf(point.position));
  const deadEnd = deadEnds.isAt(game, view);
  if (!identities.has(rules)) {
    const houseRules = houseRulesOf(rules).map((rule) => [rule.name, rule.valueIn(rules)]);
    identities.set(rules, { ...identityOf(rules), rules: Object.fromEntries(houseRules) });
  }
  // Object.assign is several times faster here than spreading.
  const fields = Object.assign({}, identities.get(rules), { status, deadEnd, played: point.depth, legal }, more);
  return `${jsonLine(fields).slice(0, -'}\n'.length)},"view":${view}}\n`;
}
