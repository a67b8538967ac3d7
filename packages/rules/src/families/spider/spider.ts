import { DECK, cardLabel, cardOf, rankName, rankOf, suitOf, withArticle } from '../../cards/card.js';
import type { Card, Suit } from '../../cards/card.js';
import { dealInRows } from '../../cards/shuffle.js';
import { defineFamily } from '../../family/defined/define-family.js';
import type { Action, FamilyPosition, FamilyRules, FamilyView, ForcedAction } from '../../family/definition.js';
import { areEmpty, byNumber, countCards, numbered, topOf, transfer } from '../piles.js';

const COLUMNS: readonly string[] = numbered(10);
const HEIGHTS: readonly number[] = [6, 6, 6, 6, 5, 5, 5, 5, 5, 5];

/** What each suit of the two decks becomes, for each number of suits. */
const SUITS_PLAYED: Readonly<Record<string, Readonly<Record<Suit, Suit>>>> = {
  1: { C: 'S', D: 'S', H: 'S', S: 'S' },
  2: { C: 'S', D: 'H', H: 'H', S: 'S' },
  4: { C: 'C', D: 'D', H: 'H', S: 'S' },
};

const follows = (card: Card, under: Card): boolean => rankOf(under) === rankOf(card) + 1;

/** How many cards at the end of some face-up cards go down in one suit. */
function runLength(cards: readonly Card[]): number {
  let first = cards.length - 1;
  while (first > 0 && follows(cards[first], cards[first - 1]) && suitOf(cards[first]) === suitOf(cards[first - 1]))
    first--;
  return cards.length - Math.max(first, 0);
}

const faceUp = ({ piles, faceDown }: FamilyPosition, id: string): Card[] => piles[id].slice(faceDown[id]);

/** With fewer cards than columns a space cannot be filled, and barring the draw would lock a game that is nearly won. */
function spaceBarsDraw(position: FamilyPosition): boolean {
  return COLUMNS.some((id) => areEmpty(position, [id])) && countCards(position, COLUMNS) >= COLUMNS.length;
}

function moves(_: FamilyRules, position: FamilyPosition): Action[] {
  const found: Action[] = [];
  const topRanks = COLUMNS.map((id) => topOf(position, id)).map((top) => top && rankOf(top));
  for (const from of COLUMNS) {
    const cards = faceUp(position, from);
    for (let count = runLength(cards); count > 0; count--) {
      const needed = rankOf(cards[cards.length - count]) + 1;
      COLUMNS.forEach((to, at) => {
        if (to !== from && (topRanks[at] ?? needed) === needed) found.push({ type: 'move', from, to, count });
      });
    }
  }
  if (position.piles.stock.length > 0 && !spaceBarsDraw(position)) found.push({ type: 'draw' });
  return found;
}

function forced(_: FamilyRules, position: FamilyPosition): ForcedAction | undefined {
  for (const from of COLUMNS) {
    const cards = faceUp(position, from);
    if (cards.length === 0 && position.faceDown[from] > 0) return { type: 'turn-up', from };
    if (runLength(cards) === 13) return { type: 'move', from, to: 'f', count: 13 };
  }
  return undefined;
}

function whyNot(_: FamilyRules, position: FamilyPosition, action: Action): string | undefined {
  if (action.type === 'redeal') return 'there is no redeal';
  if (action.type !== 'move')
    return position.piles.stock.length > 0 ? 'fill every column before dealing a row' : undefined;
  if (action.from === 'f') return 'a run that has left does not come back';
  if (action.to === 'f') return 'a run leaves by itself, once it goes from king to ace in one suit';
  const [card, top] = [position.piles[action.from].at(-action.count), topOf(position, action.to)] as Card[];
  const rank = rankName(rankOf(card) + 1);
  return `${cardLabel(card)} needs ${rank ? withArticle(rank) : 'an empty column'}; column ${action.to} ends in ${cardLabel(top)}`;
}

/** The longest run of the card's own suit is best, then the shortest of another, then a space. The left breaks a tie. */
function rateMove(_: FamilyRules, { piles }: FamilyView, action: Action): number {
  if (action.type !== 'move') return 0;
  const [from, to] = [piles[action.from], piles[action.to].cards];
  const tieBreak = -Number(action.to) / 100;
  if (to.length === 0) return from.faceDown === 0 && from.cards.length === action.count ? -Infinity : tieBreak;
  const isOwnSuit = suitOf(to[to.length - 1]) === suitOf(from.cards[from.cards.length - 1]);
  return 20 + (isOwnSuit ? runLength(to) : -runLength(to)) + tieBreak;
}

/** Only a row from the stock breaks the order of face-up cards, so any further break is where the hidden ones end. */
function countHidden(_: FamilyRules, { piles }: FamilyPosition, id: string): number | undefined {
  const cards = piles[id];
  const breaks = cards.flatMap((card, at) => (at > 0 && !follows(card, cards[at - 1]) ? at : []));
  const rowsDealt = 5 - piles.stock.length / COLUMNS.length;
  const most = Math.min(HEIGHTS[COLUMNS.indexOf(id)], cards.length) - 1;
  return most === 0 || breaks.at(-1 - rowsDealt) === most ? most : undefined;
}

function whyNotPosition(_: FamilyRules, { piles, faceDown }: FamilyPosition): string | undefined {
  if (piles.stock.length % COLUMNS.length > 0 || faceDown.stock < piles.stock.length) {
    return 'the stock holds whole rows of ten cards, face down';
  }
  const isWholeRuns =
    piles.f.length % 13 === 0 &&
    piles.f.every((card, at) => card === cardOf(13 - (at % 13), suitOf(piles.f[at - (at % 13)])));
  return isWholeRuns && faceDown.f === 0
    ? undefined
    : 'the cards that have left must be whole runs, each from king to ace in one suit';
}

export const spider: FamilyRules = defineFamily({
  name: 'spider',
  title: 'Spider',
  group: 'Two decks',
  houseRules: [
    {
      name: 'suits',
      question: 'How many suits are there?',
      values: ['1', '2', '4'],
      variants: ['1 suit', '2 suits', '4 suits'],
    },
  ],
  drawName: 'deal a row',
  deck: ({ houseRules }) =>
    [...DECK, ...DECK].map((card) => cardOf(rankOf(card), SUITS_PLAYED[houseRules.suits][suitOf(card)])),
  layout: () => ['stock', { id: 'f', runLength: 13 }, ...COLUMNS],
  discards: ['f'],
  howToPlay: ({ houseRules }) => [
    'Build runs from king down to ace in one suit. Each leaves by itself, and eight of them win.',
    houseRules.suits === '1'
      ? 'A card goes on the next rank up. A run moves whole or in part.'
      : 'A card goes on the next rank up in any suit, but a run moves only if it is of one suit.',
    'An empty column takes any card or run.',
    'A face-down card turns up when it is uncovered.',
    'The stock deals one card to each column. Fill every column first.',
  ],
  deal: (_, cards) => ({
    piles: { ...byNumber(dealInRows(cards, HEIGHTS)), stock: cards.reverse() },
    faceDown: { ...byNumber(HEIGHTS.map((height) => height - 1)), stock: 50 },
  }),
  moves,
  play(_, draft, action) {
    if (action.type === 'move') transfer(draft, action);
    else for (const to of COLUMNS) transfer(draft, { from: 'stock', to, count: 1 });
  },
  forced,
  isWon: (_, position) => areEmpty(position, ['stock', ...COLUMNS]),
  whyNot,
  isRun: (_, cards) => runLength(cards) === cards.length,
  rateMove,
  score: (_, { piles }, played) => 500 - played + 100 * (piles.f.length / 13),
  countHidden,
  whyNotPosition,
});
