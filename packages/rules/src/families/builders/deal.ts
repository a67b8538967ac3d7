// Where a builder's games start: a numbered deal, or cards from outside, which are checked.
import { DECK, SUITS, cardLabel, rankOf, suitOf, type Card } from '../../cards/card.js';
import { deckFault } from '../../cards/deck-fault.js';
import { dealInRows, shuffle } from '../../cards/shuffle.js';
import { PatienceError } from '../../error.js';
import type { AnyDeal } from '../../family/family.js';
import { cellCards, isPosition, type Layout, type Position } from './position.js';
import { stockSize, type Rules } from './rules.js';

/** The field of a layout that holds these cards in the first of a game's cells. */
function inCells({ cells }: Rules, cards: readonly (Card | null)[]): Pick<Layout, 'cells'> | undefined {
  return cells > 0 ? { cells: new Array<null>(cells).fill(null).map((_, cell) => cards[cell] ?? null) } : undefined;
}

function dealShuffled(rules: Rules, shuffled: Card[]): Layout {
  const stock = rules.acesHome ? shuffled.filter((card) => card[0] !== 'A') : shuffled;
  const columns = dealInRows(stock, rules.columns);
  return { columns, stock, ...inCells(rules, stock.splice(0, rules.filledCells)) };
}

function layoutFault(rules: Rules, layout: Layout): string | undefined {
  const { columns, stock } = layout;
  const cells = cellCards(layout);
  const cards = [...columns.flat(), ...cells, ...stock];
  if (cards.length === 0) return 'the deal has no cards';
  const aces = rules.acesHome ? DECK.slice(0, SUITS.length) : [];
  const ace = aces.find((card) => cards.includes(card));
  if (ace) return `${ace} (${cardLabel(ace)}) starts on its foundation in ${rules.title}, and is not dealt`;
  const reason = deckFault(cards.concat(aces), 'deal');
  if (reason) return reason;
  if (columns.length !== rules.columns.length) {
    return `${rules.title} has ${rules.columns.length} columns, and the deal has ${columns.length}`;
  }
  if (cells.length !== rules.filledCells) {
    return `${rules.title} deals ${rules.filledCells} cards to cells, and the deal has ${cells.length} there`;
  }
  const wrong = columns.findIndex((column, index) => column.length !== rules.columns[index]);
  if (wrong < 0) return undefined;
  return `column ${wrong + 1} has ${columns[wrong].length} cards, and ${rules.title} deals it ${rules.columns[wrong]}`;
}

type Limit = [count: number, most: number, what: string];

const isCount = (value: number, most: number): boolean => Number.isInteger(value) && value >= 0 && value <= most;

/** A position must be one deck, on this game's piles. It need not be one that play could reach. */
function positionFault(rules: Rules, position: Position): string | undefined {
  const { columns, faceDown, stock, waste, foundations, redeals = 0 } = position;
  const { title } = rules;
  if (!SUITS.every((suit) => isCount(foundations[suit], 13))) return 'each foundation holds 0 to 13 cards';
  const home = DECK.filter((card) => rankOf(card) <= foundations[suitOf(card)]);
  const held = cellCards(position);
  const begun = waste.length > 0 || home.length > (rules.acesHome ? SUITS.length : 0);
  const reason = deckFault([...columns.flat(), ...held, ...stock, ...waste, ...home], begun ? 'position' : 'deal');
  if (reason) return reason;
  const mostHidden = (at: number): number => Math.min(columns[at].length, Math.max(...rules.faceDown));
  const limits: Limit[] = [
    [held.length, rules.cells, 'cards in cells'],
    [stock.length + waste.length, stockSize(rules), 'cards in the stock and waste'],
    [redeals, rules.redeals === 'unlimited' ? Number.MAX_SAFE_INTEGER : rules.redeals, 'redeals'],
    ...columns.map((_, at): Limit => [faceDown[at], mostHidden(at), `face-down cards in column ${at + 1}`]),
  ];
  if (columns.length !== rules.columns.length || faceDown.length !== columns.length) {
    return `${title} has ${rules.columns.length} columns, and the position has ${columns.length}`;
  }
  const [count, most, what] = limits.find(([count, most]) => !isCount(count, most)) ?? [];
  return what && `${title} has ${most ? `at most ${most}` : 'no'} ${what}, and the position has ${count}`;
}

/** Whether a sound position is one that the game deals. */
function isFresh(rules: Rules, position: Position): boolean {
  const { columns, faceDown, waste, foundations, redeals } = position;
  return (
    columns.every(({ length }, at) => length === rules.columns[at] && faceDown[at] === rules.faceDown[at]) &&
    SUITS.every((suit) => foundations[suit] === Number(rules.acesHome)) &&
    cellCards(position).length === rules.filledCells &&
    waste.length === 0 &&
    !redeals
  );
}

/** Cards from outside are copied. A position stays one, unless it is a fresh deal: so each start has one form. */
export function layOut(rules: Rules, deal: AnyDeal): Layout | Position {
  if (typeof deal !== 'object') return dealShuffled(rules, shuffle(DECK, deal));
  if ('piles' in deal) throw new PatienceError('bad-deal', `these cards are not laid out for ${rules.title}`);
  const fault = isPosition(deal) ? positionFault(rules, deal) : layoutFault(rules, deal);
  if (fault) throw new PatienceError('bad-deal', fault);
  const copy = { columns: deal.columns.map((cards) => [...cards]), stock: [...deal.stock] };
  if (!isPosition(deal) || isFresh(rules, deal)) return { ...copy, ...inCells(rules, cellCards(deal)) };
  const { faceDown, waste, foundations, cells = [], redeals } = deal;
  return {
    ...copy,
    ...inCells(rules, cells.length > rules.cells ? cellCards(deal) : cells),
    faceDown: [...faceDown],
    waste: [...waste],
    foundations: { C: foundations.C, D: foundations.D, H: foundations.H, S: foundations.S },
    ...(redeals ? { redeals } : undefined),
  };
}

export function dealPosition(rules: Rules, deal: AnyDeal): Position {
  const cards = layOut(rules, deal);
  if (isPosition(cards)) return cards;
  const rank = rules.acesHome ? 1 : 0;
  const foundations = { C: rank, D: rank, H: rank, S: rank };
  return { ...cards, faceDown: [...rules.faceDown], waste: [], foundations };
}
