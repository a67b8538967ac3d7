import { cardName, describeRedeals, type Card, type PileId, type PileView } from '@patience/rules';

/** A change of more cards than this is a jump, and is summed up instead of listed. */
const MAX_LISTED: number = 5;

const counted = (count: number): string => `${count} card${count === 1 ? '' : 's'}`;

/** The table at one moment. */
export interface Snapshot {
  readonly piles: readonly PileView[];
  /** How many redeals have been made. */
  readonly redeals: number;
  readonly redealsLeft: number | undefined;
  /** How many moves lead here. */
  readonly moves: number;
}

/** A move as it was made on the table: its card, if it has one, and the pile that it went to. */
export interface Played {
  readonly card?: Card;
  readonly target: PileId;
}

/** Everything that a sighted player knows of a pile at a glance, but for its face-up cards. */
export function pileLabel(pile: PileView, redealsLeft?: number): string {
  const count = pile.faceDown + pile.cards.length;
  const hidden = pile.kind === 'column' && pile.faceDown > 0 ? `, ${pile.faceDown} face down` : '';
  const redeals = pile.kind === 'stock' && redealsLeft !== undefined ? `, ${describeRedeals(redealsLeft)}` : '';
  return `${pile.name}, ${count === 0 ? 'empty' : counted(count)}${hidden}${redeals}`;
}

/** A card, and what lies on it. */
export function cardCaption(card: Card, depth: number): string {
  return depth === 0 ? cardName(card) : `${cardName(card)}, under ${counted(depth)}`;
}

/** Asks where a card that has been picked up should go. */
export function describeChoice(card: Card, targets: readonly PileView[]): string {
  const names = targets.filter(({ kind }) => kind !== 'cell').map(({ name }) => name);
  if (names.length < targets.length) names.push('a free cell');
  return `Holding ${cardName(card)}. It can go to ${names.join(' or ')}.`;
}

/** Names the top card first, since it is the one that can be played. */
function describeDraw(cards: readonly Card[]): string {
  const [top, ...under] = cards.map(cardName).reverse();
  if (under.length === 0) return `Drew ${top}`;
  return `Drew ${top}, over ${under.length > 2 ? `${under.length} more` : under.join(' and ')}`;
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

/** What happened between two positions, whether by a move or a jump. `back` says that the second is the earlier. */
function describeChange(allBefore: readonly PileView[], allAfter: readonly PileView[], back: boolean = false): string {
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
    if (back) moved.push(`${name}${others} back to ${where}`);
    else if (before.some(({ cards }) => cards.includes(arrived[0]))) moved.push(`${name}${others} to ${where}`);
    else if (pile.kind === 'waste') turned.push(describeDraw(arrived));
    else turned.push(`Turned up ${name}${others}${pile.suit ? ', which goes to' : ' in'} ${where}`);
  }
  const hidden = [...oldPiles.keys()].map((card) => `${cardName(card)} face down again`);
  const sentences = [...moved, ...turned, ...hidden];
  if (Math.max(sentences.length, cardsHome(after) - cardsHome(before)) > MAX_LISTED)
    return summarise(allBefore, allAfter);
  return sentences.map((sentence) => `${sentence}.`).join(' ');
}

/** The cards that a draw turned, less any that went home among other cards that had not been seen. */
function cardsDrawn(before: readonly PileView[], after: readonly PileView[]): Card[] {
  const seen = before.flatMap(({ cards }) => cards);
  const newIn = (wanted: PileView['kind']): Card[] =>
    after.flatMap(({ kind, cards }) => (kind === wanted ? cards : [])).filter((card) => !seen.includes(card));
  const all = [...newIn('waste'), ...newIn('foundation')];
  return all.length === before[0].faceDown - after[0].faceDown ? all : newIn('waste');
}

/** The face-up cards just after a move and before anything that it set off, if that move led from here to there. */
function justAfter(
  { card, target }: Played,
  before: readonly PileView[],
  after: readonly PileView[],
): PileView[] | undefined {
  const adding = (cards: readonly Card[], id: PileId): PileView[] =>
    before.map((pile) => ({
      ...pile,
      cards: pile.id === id ? [...pile.cards, ...cards] : pile.cards.filter((kept) => !cards.includes(kept)),
    }));
  if (!card) return adding(cardsDrawn(before, after), 'waste');
  const from = before.findIndex(({ cards }) => cards.includes(card));
  if (from < 0 || after.at(from)?.cards.includes(card)) return undefined;
  return adding(before[from].cards.slice(before[from].cards.indexOf(card)), target);
}

/** Whether a redeal, and nothing else, leads from one table to the other. */
function isRedeal(from: Snapshot, to: Snapshot): boolean {
  const [stock, waste] = from.piles;
  const alone = changedPiles(from.piles, to.piles).length === 1;
  return (
    to.redeals === from.redeals + 1 && alone && stock.faceDown === 0 && to.piles[0].faceDown === waste.cards.length
  );
}

/** What happened between two positions: first the player's own move, if there was one, and then what it set off. */
export function describePlay(before: Snapshot, after: Snapshot, played: Played | undefined): string {
  const stock = pileLabel(after.piles[0], after.redealsLeft);
  if (isRedeal(before, after)) return `Turned the waste over: ${stock}.`;
  if (isRedeal(after, before)) return `Turned the waste back: ${stock}.`;
  if (after.moves < before.moves) return `Went back. ${describeChange(before.piles, after.piles, true)}`.trim();
  const between = played && justAfter(played, before.piles, after.piles);
  if (!between) return describeChange(before.piles, after.piles);
  return `${describeChange(before.piles, between)} ${describeChange(between, after.piles)}`.trim();
}
