import { SUIT_NAMES, cardName, type Card, type Move } from '@patience/rules';
import { endsOf, type Pile } from './piles.js';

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

const cardsHome = (piles: readonly Pile[]): number => piles.flatMap(({ suit, cards }) => (suit ? cards : [])).length;

/** Sums up a change that is too long to list. */
function summarise(before: readonly Pile[], after: readonly Pile[]): string {
  const sent = cardsHome(after) - cardsHome(before);
  const stayed = ({ suit, cards }: Pile, i: number): boolean =>
    suit !== undefined || cards.every((card, level) => card === before.at(i)?.cards[level]);
  return sent > 0 && after.every(stayed) ? `${counted(sent)} to the foundations.` : 'The cards are laid out afresh.';
}

/** What happened between two positions, whether by a move, an undo or a jump. */
function describeChange(allBefore: readonly Pile[], allAfter: readonly Pile[]): string {
  const [before, after] = [changedPiles(allBefore, allAfter), changedPiles(allAfter, allBefore)];
  const homes = new Map(before.flatMap((pile) => pile.cards.map((card) => [card, pile.id] as const)));
  const moved: string[] = [];
  const turned: string[] = [];
  // Cards go home as a result of other moves, so the foundations are told last.
  for (const pile of [...after.filter(({ suit }) => !suit), ...after.filter(({ suit }) => suit)]) {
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
  if (Math.max(told.length, cardsHome(after) - cardsHome(before)) > MOST_TOLD) return summarise(allBefore, allAfter);
  return told.map((sentence) => `${sentence}.`).join(' ');
}

/** The card that a draw turned, unless it went home among other cards that had not been seen. */
function cardDrawn(before: readonly Pile[], after: readonly Pile[]): Card | undefined {
  const seen = before.flatMap(({ cards }) => cards);
  const newIn = (wanted: Pile['kind']): Card[] =>
    after.flatMap(({ kind, cards }) => (kind === wanted ? cards : [])).filter((card) => !seen.includes(card));
  const candidates = newIn('waste').length > 0 ? newIn('waste') : newIn('foundation');
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** The face-up cards just after a move and before anything that it set off, if that move led from here to there. */
function justAfter(move: Move, before: readonly Pile[], after: readonly Pile[]): Pile[] | undefined {
  const { card, target } = endsOf(move);
  const adding = (cards: readonly Card[], id: Pile['id']): Pile[] =>
    before.map((pile) => ({
      ...pile,
      cards: pile.id === id ? [...pile.cards, ...cards] : pile.cards.filter((kept) => !cards.includes(kept)),
    }));
  if (!card) {
    const drawn = after[0].faceDown < before[0].faceDown ? cardDrawn(before, after) : undefined;
    return drawn && adding([drawn], 'waste');
  }
  const from = before.findIndex(({ cards }) => cards.includes(card));
  if (from < 0 || after.at(from)?.cards.includes(card)) return undefined;
  return adding(before[from].cards.slice(before[from].cards.indexOf(card)), target);
}

/** What happened between two positions: first the player's own move, if there was one, and then what it set off. */
export function describePlay(before: readonly Pile[], after: readonly Pile[], move: Move | undefined): string {
  const between = move && justAfter(move, before, after);
  if (!between) return describeChange(before, after);
  return `${describeChange(before, between)} ${describeChange(between, after)}`.trim();
}
