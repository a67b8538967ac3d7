import { cardLabel, cardName, cardsOf, describeMoveIn, type AnyRules, type Move } from '@patience/rules';

/** A move in words for a screen reader, which may skip ♥ or call it a "black heart suit". */
export function spokenMove(rules: AnyRules, move: Move): string {
  return cardsOf(move).reduce(
    (words, card) => words.replace(cardLabel(card), cardName(card)),
    describeMoveIn(rules, move),
  );
}
