// What has happened on the table, in words. It is loaded at the first move, so that a game can start without it.
import { cardName, type Card, type PileId, type PileView, type PlacedCard } from '@patience/rules';
import { counted, pileLabel } from './labels.js';
import { isCovered, pileOfKind, sizeOf, stillLies } from './selection.js';
import { cardsIn, trace } from './trace.js';

/** A change of more cards than this is a jump, and is summed up instead of listed. */
const MAX_LISTED: number = 5;

/** The table at one moment. */
export interface Snapshot {
  readonly piles: readonly PileView[];
  /** How many redeals have been made. Only a builder's view says. */
  readonly redeals: number | undefined;
  readonly redealsLeft: number | undefined;
  /** How many moves lead here. */
  readonly moves: number;
}

/** A move as it was made on the table: its card, if it has one, and the pile that it went to. */
export interface Played {
  readonly source?: PlacedCard;
  readonly target: PileId;
}

/** Names the top card first, since it is the one that can be played. */
function describeDraw(cards: readonly Card[]): string {
  const [top, ...under] = cards.map(cardName).reverse();
  if (under.length === 0) return `Drew ${top}`;
  return `Drew ${top}, over ${under.length > 2 ? `${under.length} more` : under.join(' and ')}`;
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

/** How many cards have been dealt from a stock that has no waste, if they are one row. It is negative for an undo. */
function rowDealt(before: readonly PileView[], after: readonly PileView[]): number {
  const dealt = sizeOf(pileOfKind(before, 'stock')) - sizeOf(pileOfKind(after, 'stock'));
  const isRow = !pileOfKind(after, 'waste') && Math.abs(dealt) <= after.filter(({ kind }) => kind === 'column').length;
  return isRow ? dealt : 0;
}

/** Cards that were already face up and can now be played: those uncovered in a picture, and the stock's next. */
function describeFreed(before: readonly PileView[], after: readonly PileView[]): string[] {
  const freed = after.flatMap((pile, at) => {
    const [old, top] = [before.at(at), pile.cards.at(-1)];
    if (!top || old?.faceDown !== pile.faceDown) return [];
    if (pile.kind === 'stock') return sizeOf(pile) < sizeOf(old) ? `${cardName(top)} on the stock` : [];
    return isCovered(old, before) && !isCovered(pile, after) ? cardName(top) : [];
  });
  return freed.length > 0 ? [`Freed ${freed.join(' and ')}`] : [];
}

/** What happened between two positions, whether by a move or a jump. `back` says that the second is the earlier. */
function describeChange(before: readonly PileView[], after: readonly PileView[], back: boolean = false): string {
  const [old, now] = [before.flatMap(cardsIn), after.flatMap(cardsIn)];
  const origins = trace(old, now);
  const row = rowDealt(before, after);
  const pairs = after.some((pile) => pile.pairs);
  const moved: string[] = row === 0 ? [] : [row > 0 ? 'Dealt a row' : 'The row is back in the stock'];
  const turned: string[] = [];
  const changed = now.flatMap(({ pile, card }, at) => {
    const wasFaceUp = origins[at]?.card === card;
    const isTold = wasFaceUp ? origins[at]?.pile !== pile : row <= 0;
    return card && isTold ? { pile, card, wasFaceUp } : [];
  });
  // Cards go home as a result of other moves, so the foundations are told last.
  for (const pile of after.toSorted((a, b) => Number(a.kind === 'foundation') - Number(b.kind === 'foundation'))) {
    const arrived = changed.filter((each) => each.pile === pile.id);
    if (arrived.length === 0) continue;
    const names = arrived.map(({ card }) => cardName(card));
    const others = pairs && names.length === 2 ? ` and ${names[1]}` : names[1] ? ` and ${names.length - 1} more` : '';
    const [what, where] = [names[0] + others, pile.name];
    if (back) moved.push(`${what} back to ${where}`);
    else if (pile.runLength) moved.push(`Completed a run: ${pileLabel(pile)}`);
    else if (arrived[0].wasFaceUp) moved.push(`${what} to ${where}`);
    else if (pile.kind === 'waste') turned.push(describeDraw(arrived.map(({ card }) => card)));
    else turned.push(`Turned up ${what}${pile.kind === 'foundation' ? ', which goes to' : ' in'} ${where}`);
  }
  const stillUp = new Set(origins.filter((origin, at) => origin?.card === now[at].card));
  const hidden = old.flatMap((each) =>
    each.card && row >= 0 && !stillUp.has(each) ? `${cardName(each.card)} face down again` : [],
  );
  const sentences = [...moved, ...turned, ...hidden, ...describeFreed(before, after)];
  if (Math.max(sentences.length, cardsHome(after) - cardsHome(before)) > MAX_LISTED) return summarise(before, after);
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
  { source, target }: Played,
  before: readonly PileView[],
  after: readonly PileView[],
): PileView[] | undefined {
  if (source && (!stillLies(source, before) || stillLies(source, after))) return undefined;
  const [taken, to] = source ? [source.pile.cards.slice(source.index), target] : [cardsDrawn(before, after), 'waste'];
  return before.map((pile) => {
    const kept = pile.id === source?.pile.id ? pile.cards.slice(0, source.index) : pile.cards;
    return { ...pile, cards: pile.id === to ? [...kept, ...taken] : kept };
  });
}

/** Whether a redeal, and nothing else, leads from one table to the other. */
function isRedeal(from: Snapshot, to: Snapshot): boolean {
  // An undone draw can look the same, so something must have been counted up.
  if ((to.redeals ?? to.moves) !== (from.redeals ?? from.moves) + 1) return false;
  const waste = sizeOf(pileOfKind(from.piles, 'waste'));
  return (
    waste > 0 &&
    from.piles.every((pile, at) => {
      const now = to.piles.at(at);
      if (pile.kind === 'stock') return sizeOf(pile) === 0 && sizeOf(now) === waste;
      return pile.kind === 'waste' || pile.cards.join() === now?.cards.join();
    })
  );
}

/** What happened between two positions: first the player's own move, if there was one, and then what it set off. */
export function describePlay(before: Snapshot, after: Snapshot, played: Played | undefined): string {
  const pile = pileOfKind(after.piles, 'stock') ?? after.piles[0];
  const stock = [pileLabel(pile, after.redealsLeft), ...pile.cards.slice(-1).map(cardName)].join(', ');
  if (isRedeal(before, after)) return `Turned the waste over: ${stock}.`;
  if (isRedeal(after, before)) return `Turned the waste back: ${stock}.`;
  if (after.moves < before.moves) return `Went back. ${describeChange(before.piles, after.piles, true)}`.trim();
  const between = played && justAfter(played, before.piles, after.piles);
  if (!between) return describeChange(before.piles, after.piles);
  return `${describeChange(before.piles, between)} ${describeChange(between, after.piles)}`.trim();
}
