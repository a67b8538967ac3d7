import { cardName, describeRedeals, type Card, type PileView } from '@patience/rules';
import { sizeOf } from './selection.js';

export const counted = (count: number, thing: string = 'card'): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** Everything that a sighted player knows of a pile at a glance, but for its face-up cards. */
export function pileLabel(pile: PileView, redealsLeft?: number): string {
  const count = sizeOf(pile);
  const contents = pile.runLength ? counted(Math.floor(count / pile.runLength), 'run') : counted(count);
  const hidden = pile.kind === 'column' && pile.faceDown > 0 ? `, ${pile.faceDown} face down` : '';
  const redeals = pile.kind === 'stock' && redealsLeft !== undefined ? `, ${describeRedeals(redealsLeft)}` : '';
  return `${pile.name}, ${count === 0 ? 'empty' : contents}${hidden}${redeals}`;
}

/** A card, and what lies on it. */
export function cardCaption(card: Card, depth: number, pinned: boolean): string {
  if (pinned) return `${cardName(card)}, covered`;
  return depth === 0 ? cardName(card) : `${cardName(card)}, under ${counted(depth)}`;
}

/** Asks where a card that has been picked up should go. */
export function describeChoice(card: Card, targets: readonly PileView[]): string {
  const named = ({ name, pairs, cards }: PileView): string =>
    pairs && cards[0] ? cardName(cards[cards.length - 1]) : name;
  const names = targets.filter(({ kind }) => kind !== 'cell').map(named);
  if (names.length < targets.length) names.push('a free cell');
  return `Holding ${cardName(card)}. It can go to ${names.join(' or ')}.`;
}
