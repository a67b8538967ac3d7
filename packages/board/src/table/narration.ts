import { cardName, endsOf, type Card, type Move, type PileView } from '@patience/rules';

/** A change of more cards than this is a jump, and is summed up instead of listed. */
const MAX_LISTED: number = 5;

const counted = (count: number): string => `${count} card${count === 1 ? '' : 's'}`;

/** Everything that a sighted player knows of a pile at a glance, but for its face-up cards. */
export function pileLabel(pile: PileView): string {
  const count = pile.faceDown + pile.cards.length;
  const hidden = pile.kind === 'column' && pile.faceDown > 0 ? `, ${pile.faceDown} face down` : '';
  return `${pile.name}, ${count === 0 ? 'empty' : counted(count)}${hidden}`;
}

/** A card, and what lies on it. */
export function cardCaption(card: Card, depth: number): string {
  return depth === 0 ? cardName(card) : `${cardName(card)}, under ${counted(depth)}`;
}

/** Asks where a card that has been picked up should go. */
export function describeChoice(card: Card, targets: readonly PileView[]): string {
  return `Holding ${cardName(card)}. It can go to ${targets.map(({ name }) => name).join(' or ')}.`;
}

function changedPiles(piles: readonly PileView[], others: readonly PileView[]): PileView[] {
  return piles.filter(({ cards }, i) => {
    const other = others.at(i)?.cards;
    return cards.length !== other?.length || cards.some((card, level) => card !== other[level]);
  });
}

const cardsHome = (piles: readonly PileView[]): number =>
  piles.flatMap(({ suit, cards }) => (suit ? cards : [])).length;

/** Sums up a change that is too long to list. */
function summarise(before: readonly PileView[], after: readonly PileView[]): string {
  const sent = cardsHome(after) - cardsHome(before);
  const stayed = ({ suit, cards }: PileView, i: number): boolean =>
    suit !== undefined || cards.every((card, level) => card === before.at(i)?.cards[level]);
  return sent > 0 && after.every(stayed) ? `${counted(sent)} to the foundations.` : 'The cards are laid out afresh.';
}

/** What happened between two positions, whether by a move, an undo or a jump. */
function describeChange(allBefore: readonly PileView[], allAfter: readonly PileView[]): string {
  const [before, after] = [changedPiles(allBefore, allAfter), changedPiles(allAfter, allBefore)];
  const oldPiles = new Map(before.flatMap((pile) => pile.cards.map((card) => [card, pile.id] as const)));
  const moved: string[] = [];
  const turned: string[] = [];
  // Cards go home as a result of other moves, so the foundations are told last.
  for (const pile of [...after.filter(({ suit }) => !suit), ...after.filter(({ suit }) => suit)]) {
    const arrived = pile.cards.filter((card) => oldPiles.get(card) !== pile.id);
    for (const card of pile.cards) oldPiles.delete(card);
    if (arrived.length === 0) continue;
    const [name, where] = [cardName(arrived[0]), pile.name];
    const others = arrived.length > 1 ? ` and ${arrived.length - 1} more` : '';
    if (before.some(({ cards }) => cards.includes(arrived[0]))) moved.push(`${name}${others} to ${where}`);
    else if (pile.kind === 'waste') turned.push(`Drew ${name}${others}`);
    else turned.push(`Turned up ${name}${others}${pile.suit ? ', which goes to' : ' in'} ${where}`);
  }
  const hidden = [...oldPiles.keys()].map((card) => `${cardName(card)} face down again`);
  const sentences = [...moved, ...turned, ...hidden];
  if (Math.max(sentences.length, cardsHome(after) - cardsHome(before)) > MAX_LISTED)
    return summarise(allBefore, allAfter);
  return sentences.map((sentence) => `${sentence}.`).join(' ');
}

/** The card that a draw turned, unless it went home among other cards that had not been seen. */
function cardDrawn(before: readonly PileView[], after: readonly PileView[]): Card | undefined {
  const seen = before.flatMap(({ cards }) => cards);
  const newIn = (wanted: PileView['kind']): Card[] =>
    after.flatMap(({ kind, cards }) => (kind === wanted ? cards : [])).filter((card) => !seen.includes(card));
  const candidates = newIn('waste').length > 0 ? newIn('waste') : newIn('foundation');
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** The face-up cards just after a move and before anything that it set off, if that move led from here to there. */
function justAfter(move: Move, before: readonly PileView[], after: readonly PileView[]): PileView[] | undefined {
  const { card, target } = endsOf(move);
  const adding = (cards: readonly Card[], id: PileView['id']): PileView[] =>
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
export function describePlay(before: readonly PileView[], after: readonly PileView[], move: Move | undefined): string {
  const between = move && justAfter(move, before, after);
  if (!between) return describeChange(before, after);
  return `${describeChange(before, between)} ${describeChange(between, after)}`.trim();
}
