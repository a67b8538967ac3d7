import { cardLabel, rankOf, type Card } from '../../cards/card.js';
import { defineFamily } from '../../family/defined/define-family.js';
import type { Action, FamilyPosition, FamilyRules } from '../../family/definition.js';
import { REDEALS_QUESTION } from '../builders/house-rules.js';
import { PASS_WORDS } from '../builders/how-to-play.js';
import { pictureOf, uncoveredIn, whyNotPicture, type Place } from '../picture.js';
import { areEmpty, byNumber, countCards, numbered, topOf, transfer } from '../piles.js';

const ROWS: number = 7;
const PLACES: readonly Place[] = pictureOf(
  Array.from({ length: ROWS }, (_, row) => Array.from({ length: row + 1 }, (_, nth) => (ROWS - 1 - row) / 2 + nth)),
);
const IDS: readonly string[] = numbered(PLACES.length);

function redealsLeft({ houseRules }: FamilyRules, counters: FamilyPosition['counters']): number {
  return Number(houseRules.redeals) - counters.redeals;
}

function moves(rules: FamilyRules, position: FamilyPosition): Action[] {
  const { stock, waste } = position.piles;
  const free = [...uncoveredIn(position, PLACES), ...['stock', 'waste'].filter((id) => topOf(position, id))];
  const ranks = free.map((id) => rankOf(topOf(position, id) as Card));
  const found = free.flatMap((from, at): Action[] => {
    if (ranks[at] === 13) return [{ type: 'move', from, to: 'f', count: 1 }];
    return free
      .filter((_, other) => other > at && ranks[at] + ranks[other] === 13)
      .map((to) => ({ type: 'pair', from, to }));
  });
  if (stock.length > 0) found.push({ type: 'draw' });
  else if (waste.length > 0 && redealsLeft(rules, position.counters) > 0) found.push({ type: 'redeal' });
  return found;
}

function whyNot(rules: FamilyRules, position: FamilyPosition, action: Action): string {
  const { stock, waste } = position.piles;
  if (action.type === 'draw' || action.type === 'redeal') {
    if (stock.length > 0) return 'the waste is turned over only once the stock is empty';
    if (waste.length === 0) return 'the stock and the waste are both empty';
    const canRedeal = redealsLeft(rules, position.counters) > 0;
    return canRedeal ? 'the stock is empty; redeal first' : 'the stock is empty, and there is no redeal left';
  }
  const [card, other] = [topOf(position, action.from), topOf(position, action.to)] as Card[];
  if (action.from === 'f') return `${cardLabel(card)} has left the game`;
  if (action.type === 'move' && rankOf(card) === 13) return `a king leaves alone, as in ${card}-f`;
  if (action.type === 'move') return 'a card leaves with another that makes 13, and only a king leaves alone';
  if (action.to === 'f') return `${cardLabel(other)} has left the game`;
  return `${cardLabel(card)} and ${cardLabel(other)} make ${rankOf(card) + rankOf(other)}, not 13`;
}

export const pyramid: FamilyRules = defineFamily({
  name: 'pyramid',
  title: 'Pyramid',
  group: 'Quick games',
  houseRules: [{ name: 'redeals', question: REDEALS_QUESTION, values: ['2', '0', '1'] }],
  pairs: true,
  discards: ['f'],
  layout: () => ['stock', 'waste', { id: 'f', name: 'discard pile' }, ...PLACES],
  howToPlay: ({ houseRules }) => [
    'Clear the pyramid, by taking away pairs of free cards whose ranks add up to 13.',
    'An ace counts 1, a jack 11 and a queen 12. A king leaves alone.',
    'A card is free if nothing lies on it. So are the top cards of the stock and the waste.',
    `Draw from the stock one card at a time, ${PASS_WORDS[houseRules.redeals as '0' | '1' | '2']}.`,
  ],
  deal: (_, cards) => ({
    piles: { ...byNumber(IDS.map((_, place) => [cards[place]])), stock: cards.slice(IDS.length).reverse() },
    faceDown: { stock: 23 },
    counters: { redeals: 0 },
  }),
  moves,
  play(_, draft, action) {
    if (action.type === 'redeal') {
      // The player has seen all of these cards, so they stay face up, one under another.
      draft.piles.stock = draft.piles.waste.splice(0).reverse();
      draft.counters.redeals++;
    } else if (action.type === 'draw') {
      transfer(draft, { from: 'stock', to: 'waste', count: 1 });
    } else {
      transfer(draft, { from: action.from, to: 'f', count: 1 });
      if (action.type === 'pair') transfer(draft, { from: action.to, to: 'f', count: 1 });
    }
  },
  forced: (_, { piles, faceDown }) =>
    faceDown.stock > 0 && faceDown.stock === piles.stock.length ? { type: 'turn-up', from: 'stock' } : undefined,
  isWon: (_, position) => areEmpty(position, IDS),
  whyNot,
  redealsLeft: (rules, counters) => (rules.houseRules.redeals === '0' ? undefined : redealsLeft(rules, counters)),
  distance: (_, position) => countCards(position, IDS),
  whyNotPosition(rules, position) {
    const left = redealsLeft(rules, position.counters);
    if (left < 0 || position.counters.redeals < 0) return `Pyramid has 0 to ${rules.houseRules.redeals} redeals`;
    const hidesOthers = Object.entries(position.faceDown).some(([id, count]) => id !== 'stock' && count > 0);
    return hidesOthers ? 'only the stock has face-down cards' : whyNotPicture(position, PLACES);
  },
});
