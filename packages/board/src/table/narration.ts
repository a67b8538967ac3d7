import { SUIT_NAMES, cardName, type Card } from '@patience/rules';
import type { Pile } from './piles.js';

/** A change of more cards than this is a jump, and is summed up instead of listed. */
const MOST_TOLD: number = 5;

const counted = (count: number): string => `${count} card${count === 1 ? '' : 's'}`;

function pileName({ id, kind, suit }: Pile): string {
  if (suit) return `${SUIT_NAMES[suit]} foundation`;
  return kind === 'column' ? `column ${id}` : kind;
}

/** Everything that a sighted player knows of a pile at a glance, but for its face-up cards. */
export function pileLabel(pile: Pile): string {
  const count = pile.faceDown + pile.cards.length;
  const hidden = pile.kind === 'column' && pile.faceDown > 0 ? `, ${pile.faceDown} face down` : '';
  return `${pileName(pile)}, ${count === 0 ? 'empty' : counted(count)}${hidden}`;
}

/** A card, and what lies on it. */
export function cardCaption(card: Card, depth: number): string {
  return depth === 0 ? cardName(card) : `${cardName(card)}, under ${counted(depth)}`;
}

/** Asks where a card that has been picked up should go. */
export function describeChoice(card: Card, targets: readonly Pile[]): string {
  return `Holding ${cardName(card)}. It can go to ${targets.map(pileName).join(' or ')}.`;
}

function changedPiles(piles: readonly Pile[], others: readonly Pile[]): Pile[] {
  return piles.filter(({ cards }, i) => {
    const other = others.at(i)?.cards;
    return cards.length !== other?.length || cards.some((card, level) => card !== other[level]);
  });
}

/** What happened between two positions, whether by a move, an undo or a jump. */
export function describeChange(allBefore: readonly Pile[], allAfter: readonly Pile[]): string {
  const [before, after] = [changedPiles(allBefore, allAfter), changedPiles(allAfter, allBefore)];
  const homes = new Map(before.flatMap((pile) => pile.cards.map((card) => [card, pile.id] as const)));
  const moved: string[] = [];
  const turned: string[] = [];
  for (const pile of after) {
    const arrived = pile.cards.filter((card) => homes.get(card) !== pile.id);
    for (const card of pile.cards) homes.delete(card);
    if (arrived.length === 0) continue;
    const [name, where] = [cardName(arrived[0]), pileName(pile)];
    const others = arrived.length > 1 ? ` and ${arrived.length - 1} more` : '';
    if (before.some(({ cards }) => cards.includes(arrived[0]))) moved.push(`${name}${others} to ${where}`);
    else if (pile.kind === 'waste') turned.push(`Drew ${name}${others}`);
    else turned.push(`Turned up ${name}${others}${pile.suit ? ', which goes to' : ' in'} ${where}`);
  }
  const hidden = [...homes.keys()].map((card) => `${cardName(card)} face down again`);
  const told = [...moved, ...turned, ...hidden];
  if (told.length > MOST_TOLD) return 'The cards are laid out afresh.';
  return told.map((sentence) => `${sentence}.`).join(' ');
}
