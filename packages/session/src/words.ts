// What every front end says to a player in the same words.
import { whyNot, type Game } from '@patience/engine';
import { cardLabel, describeMove, gameTitle, hidesCards, type Card, type Move, type Rules } from '@patience/rules';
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
export function nameDeal(game: Game, daily: string | undefined = dailyDateOf(game)): string | undefined {
  if (daily) return `daily ${nameDate(daily)}`;
  return game.start.deal ? `deal ${game.start.deal}` : undefined;
}

/** "Somerset, deal 2". */
export function titleOf(game: Game, daily?: string): string {
  return [gameTitle(game.rules), nameDeal(game, daily)].filter(Boolean).join(', ');
}

/** The solver sees what a player cannot, so whatever quotes it says so. */
export function canBeWon(rules: Rules): string {
  return hidesCards(rules) ? 'can be won with every card known' : 'can be won';
}

/** Why a card that the player chose has no move. */
export function whyStuck(game: Game, card: Card): string {
  const refusals = game.point.position.columns.flatMap((cards, column) =>
    cards.includes(card) ? [] : [whyNot(game, { type: 'move', move: `${card}-${column + 1}` })],
  );
  // Only a column that would take a run finds it too long. Whatever else stops a card, every column tells.
  const refusal = refusals.find((each) => each?.code === 'run-too-long') ?? refusals.at(0);
  const lifts = !refusal || refusal.code === 'does-not-build' || refusal.code === 'kings-only';
  return lifts ? `${cardLabel(card)} has nowhere to go` : refusal.message;
}

/** What going back did. `name` writes a move. */
export function describeWayBack(rules: Rules, way?: WayBack, name: (move: Move) => string = describeMove): string {
  if (!way) return 'The solver found no way to win this deal, even from the start.';
  const hope = `From here the game ${canBeWon(rules)}.`;
  if (way.undone.length === 0) return hope;
  const move = `move ${way.point.depth + 1}, ${name(way.undone[0])}`;
  const blame = way.lostBy ? `${move}, lost the game` : `no win was found after ${move}`;
  return `Went back ${counted(way.undone.length, 'move')}: ${blame}. ${hope}`;
}
