import { DECK, rankOf, suitOf, type Card, type Foundations, type Position, type Rules } from '@patience/rules';
import { UNKNOWN, standInsFor } from '../cards.js';
import { refuse, type Place } from '../read-error.js';

/** The piles in another program's file, before it is known which game they belong to. It may leave any out. */
export interface Piles extends Pick<Position, 'columns'>, Partial<Omit<Position, 'columns'>> {
  readonly redealsLeft?: number;
  /** How much had to be assumed to arrange the piles so. */
  readonly doubt?: number;
  /** Only for the board text that people type: its title and notes. */
  readonly title?: string;
  /** Whether that text has no colon or number before any column, so that its lines could be rows. */
  readonly isBare?: boolean;
  /** Where it first gives a card for a second time. */
  readonly doubled?: Place;
}

/** The piles as they would lie in a game. Some files leave their arrangement to be worked out from its shape. */
export type Arrangement = (rules: Rules) => Piles;

/** Every card that is not on a foundation. */
export function cardsListed({ columns, cells = [], stock = [], waste = [] }: Piles): Card[] {
  return [...columns.flat(), ...cells.filter((card) => card !== null), ...stock, ...waste];
}

/** Every card that is. */
export function cardsHome({ foundations }: Partial<Piles>): Card[] {
  return DECK.filter((card) => rankOf(card) <= (foundations?.[suitOf(card)] ?? 0));
}

/** The foundations that hold these cards, and all below them. */
export function foundationsWith(cards: readonly Card[]): Foundations {
  const tops = { C: 0, D: 0, H: 0, S: 0 };
  for (const card of cards) tops[suitOf(card)] = Math.max(tops[suitOf(card)], rankOf(card));
  return tops;
}

function redealsMade({ redeals, title }: Rules, piles: Piles): number | undefined {
  const left = piles.redealsLeft;
  if (left === undefined) return piles.redeals;
  if (redeals === 'unlimited')
    refuse(`${title} has unlimited redeals, unless a house rule such as redeals=2 limits them`);
  return left <= redeals ? redeals - left : refuse(`${title} has ${redeals} redeals, so ${left} cannot be left`);
}

/** The position that some piles make in a game, with its cards unchecked. What they leave unsaid is empty. */
export function positionOf(rules: Rules, piles: Piles): Position {
  const { columns, cells, stock = [], waste = [], faceDown = columns.map(() => 0) } = piles;
  const rank = Number(rules.acesHome);
  const { foundations = { C: rank, D: rank, H: rank, S: rank } } = piles;
  return { columns, stock, cells, faceDown, waste, foundations, redeals: redealsMade(rules, piles) };
}

/** The piles with stand-ins for their unknown cards, which are face down. */
export function withStandIns(piles: Piles): Piles {
  const { columns, stock = [], faceDown } = piles;
  const standIn = standInsFor([...cardsListed(piles), ...cardsHome(piles)], DECK);
  const hidden = columns.map((cards, at) => Math.max(faceDown?.[at] ?? 0, cards.lastIndexOf(UNKNOWN) + 1));
  const bare = columns.findIndex((cards, at) => cards.length > 0 && hidden[at] === cards.length);
  if (bare >= 0) refuse(`column ${bare + 1} ends in a face-down card; turn it up, and name it`);
  return { ...piles, columns: columns.map((cards) => cards.map(standIn)), stock: stock.map(standIn), faceDown: hidden };
}
