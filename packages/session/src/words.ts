// What every front end says to a player in the same words.
import { whyNot, type AnyGame } from '@patience/engine';
import {
  cardLabel,
  describeMoveIn,
  gameTitle,
  hidesCards,
  moveOnto,
  pilesOf,
  viewOf,
  viewOfPile,
} from '@patience/rules';
import type { AnyRules, Card, Move, Pile } from '@patience/rules';
import type { WayBack } from './advice.js';
import { dailyDateOf, nameDate } from './daily.js';

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Makes a sentence of a refusal or a reason, which come as clauses. */
export function sentence(clause: string): string {
  return `${capitalise(clause)}${/[.?!]$/.test(clause) ? '' : '.'}`;
}

/** "1 move", "2 moves". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "62%". Only a certainty is written as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  return chance > 0.99 && chance < 1 ? '>99%' : `${Math.round(100 * chance)}%`;
}

/** "deal 2", "daily 3 Jan 2027", or nothing for cards that have no number. */
export function nameDeal(game: AnyGame, daily: string | undefined = dailyDateOf(game)): string | undefined {
  if (daily) return `daily ${nameDate(daily)}`;
  return game.start.deal ? `deal ${game.start.deal}` : undefined;
}

/** "Somerset, deal 2". */
export function titleOf(game: AnyGame, daily?: string): string {
  return [gameTitle(game.rules), nameDeal(game, daily)].filter(Boolean).join(', ');
}

/** The solver sees what a player cannot, so whatever quotes it says so. */
export function canBeWon(rules: AnyRules): string {
  return hidesCards(rules) ? 'can be won with every card known' : 'can be won';
}

/** Why a card that the player chose has no move. Where the deck has twins, say which pile it comes `from`. */
export function whyStuck(game: AnyGame, card: Card, from?: Pile): string {
  const view = viewOf(game.point.position);
  const isOther = (pile: Pile): boolean => (from ? pile.id !== from.id : !viewOfPile(view, pile).cards.includes(card));
  const targets = pilesOf(game.rules).filter(
    (pile) => (pile.kind === 'column' || pile.kind === 'waste') && isOther(pile),
  );
  const moves = targets.flatMap((pile) => moveOnto(card, pile, from) ?? []);
  const refusals = moves.map((move) => whyNot(game, { type: 'move', move }));
  // Only a column that would take a run finds it too long. Whatever else stops a card, every column tells.
  const refusal = refusals.find((each) => each?.code === 'run-too-long') ?? refusals.at(0);
  const lifts = !refusal || refusal.code === 'does-not-build' || refusal.code === 'kings-only';
  return lifts ? `${cardLabel(card)} has nowhere to go` : refusal.message;
}

/** What going back did. `name` writes a move. */
export function describeWayBack(
  rules: AnyRules,
  way?: WayBack,
  name: (move: Move) => string = (move) => describeMoveIn(rules, move),
): string {
  if (!way) return 'The solver found no way to win this deal, even from the start.';
  const hope = `From here the game ${canBeWon(rules)}.`;
  if (way.undone.length === 0) return hope;
  const move = `move ${way.point.depth + 1}, ${name(way.undone[0])}`;
  const blame = way.lostBy ? `${move}, lost the game` : `no win was found after ${move}`;
  return `Went back ${counted(way.undone.length, 'move')}: ${blame}. ${hope}`;
}
