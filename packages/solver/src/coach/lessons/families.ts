// Lessons in any game in code, with the habits of its own family where it has some.
import { cardsOf, describeMoveIn, type Action, type FamilyPosition, type FamilyRules } from '@patience/rules';
import type { Card, FamilyView, Move } from '@patience/rules';
import { afterAction, movesIn } from '@patience/rules/actions';
import type { Work } from '../../work.js';
import { guessAt, turnsUp } from '../families/horizon.js';
import { isTalonMove } from '../families/reason.js';
import { positionsAlong } from '../positions-along.js';
import { say, type Phrase } from '../phrase.js';
import type { Account, Habit, Mistake } from './mistake.js';

/** The position before a mistake. Its face-down cards are a guess, and must not be read. */
export interface Scene {
  readonly rules: FamilyRules;
  readonly position: FamilyPosition;
  readonly played: Action;
  readonly better: Action;
  /** The better move, and those that it prepares. */
  readonly plan: readonly Action[];
  readonly playedName: Phrase;
  /** Whether the better plan ends by turning up a card that is not in the stock. */
  readonly planTurnsUp: boolean;
}

export interface Finding extends Habit {
  readonly did: Phrase;
  /** What to say of the better move, in place of the usual words. */
  readonly instead?: Phrase;
}

/** What the module for a family in code may bring to its lessons. */
export interface Teacher {
  /** Judges a move while cards are unseen, in place of shuffles and the solver. */
  judging?(rules: FamilyRules, view: FamilyView, played: Move): Work<Mistake | undefined>;
  recognise?(scene: Scene): Finding | undefined;
}

/** The top card of a pile that has one, or the first of the `count` that move together. */
export const cardIn = ({ piles }: FamilyPosition, pile: string, count: number = 1): Card =>
  piles[pile].at(-count) as Card;

/** The habits that can be told in any game. */
function plainHabit({ rules, position, played, better, playedName, planTurnsUp }: Scene): Finding | undefined {
  if (isTalonMove(played) && !isTalonMove(better)) {
    const did = say`You chose to ${playedName} while a card could still be played`;
    return { name: 'drew-too-soon', did, advice: 'Look at every move on the table before you go to the stock' };
  }
  if (!planTurnsUp || turnsUp(position, afterAction(rules, position, played))) return undefined;
  const did = say`You played ${playedName}, which turned up no card`;
  return { name: 'turned-up-nothing', did, advice: 'Look first for the moves that turn up a card' };
}

export function explainInFamily(
  rules: FamilyRules,
  view: FamilyView,
  move: Move,
  { plan }: Mistake,
  teacher: Teacher,
): Account {
  const position = guessAt(rules, view);
  const actionIn = (from: FamilyPosition, text: Move): Action => movesIn(rules, from).get(text) as Action;
  const inWords = (text: Move): Phrase => ({ text: describeMoveIn(rules, text), cards: cardsOf(text) });
  const positions = positionsAlong(rules, position, plan);
  const actions = plan.map((text, at) => actionIn(positions[at], text));
  const scene: Scene = {
    rules,
    position,
    played: actionIn(position, move),
    better: actions[0],
    plan: actions,
    playedName: inWords(move),
    planTurnsUp: turnsUp(position, positions[plan.length]),
  };
  const habit = teacher.recognise?.(scene) ?? plainHabit(scene);
  const gain = scene.planTurnsUp ? `, ${plan.length > 1 ? 'on the way to turning' : 'to turn'} up a hidden card` : '';
  return {
    did: habit?.did ?? say`You ${isTalonMove(scene.played) ? 'chose to' : 'played'} ${scene.playedName}`,
    habit,
    better: plan[0],
    instead: habit?.instead ?? say`${inWords(plan[0])}${gain}`,
  };
}
