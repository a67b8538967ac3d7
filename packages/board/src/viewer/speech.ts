import { cardName, describeMove, isCardMove, splitMove, type Move } from '@patience/rules';

/** A move in words for a screen reader, which may skip ♥ or call it a "black heart suit". */
export function spokenMove(move: Move): string {
  if (!isCardMove(move)) return describeMove(move);
  const { card, to } = splitMove(move);
  return `${cardName(card)} to ${to === 'foundation' ? 'its foundation' : to === 'cell' ? 'a cell' : `column ${to + 1}`}`;
}
