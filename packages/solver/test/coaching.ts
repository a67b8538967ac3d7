import {
  dealPosition,
  defineGame,
  freecell,
  klondike,
  legalMoves,
  pasSeul,
  somerset,
  viewOf,
  withHouseRules,
  yukon,
} from '@patience/rules';
import type { Card, Deal, Move, Position, Rules } from '@patience/rules';
import { hint, type Hint } from '../src/coach/index.js';
import { positionsAlong } from '../src/coach/positions-along.js';
import { seeded } from '../src/coach/random.js';

/** Between them, every house rule and every value of every other rule. */
export const VARIANTS: Record<string, Rules> = {
  'Pas Seul': pasSeul,
  'Pas Seul, worrying back': withHouseRules(pasSeul, 'worry-back=on'),
  'Pas Seul, drawing last': withHouseRules(pasSeul, 'draw=last-resort'),
  'Pas Seul, with both': withHouseRules(pasSeul, 'draw=last-resort worry-back=on'),
  Somerset: somerset,
  'Somerset, not worrying back': withHouseRules(somerset, 'worry-back=off'),
  Klondike: klondike,
  'Klondike, drawing three': withHouseRules(klondike, 'draw-count=3'),
  'Klondike, once through': withHouseRules(klondike, 'redeals=0'),
  FreeCell: freecell,
  Yukon: yukon,
  'Yukon, worrying back, with forced aces': defineGame({ ...yukon, worryBack: true, forcedAces: true }),
  'any cards, with a stock': defineGame({ ...pasSeul, lift: 'any-cards' }),
  'cells and a stock': defineGame({ ...klondike, name: 'both', cells: 2, drawCount: 2, redeals: 1 }),
  'ten columns': defineGame({ name: 'wide', columns: Array(10).fill(3), faceDown: Array(10).fill(2) }),
  'other suits': defineGame({ ...somerset, build: 'other-suit' }),
  'same suit, kings only': defineGame({ ...pasSeul, build: 'same-suit', spaces: 'kings' }),
  'any suit, hidden, no stock': defineGame({
    ...somerset,
    build: 'any-suit',
    faceDown: [0, 1, 1, 1, 2, 2, 2, 3, 3, 3],
  }),
  'face up, with a stock': defineGame({ name: 'shown', columns: Array(8).fill(3) }),
};

export function after(rules: Rules, position: Position, ...moves: Move[]): Position {
  return positionsAlong(rules, position, moves).at(-1)!;
}

export const dealt = (rules: Rules, deal: Deal): Position => after(rules, dealPosition(rules, deal));

export function randomMoves(rules: Rules, start: Position, count: number, seed: number): Move[] {
  const random = seeded(seed);
  const moves: Move[] = [];
  for (let position = start, legal; moves.length < count && (legal = legalMoves(rules, position)).length > 0;) {
    moves.push(legal[Math.floor(random() * legal.length)]);
    position = after(rules, position, moves.at(-1)!);
  }
  return moves;
}

interface Followed {
  readonly moves: Move[];
  /** From where the hints began. */
  readonly positions: Position[];
  readonly ending: Hint;
}

/** Asks for each hint afresh at the end of a line, and plays it. `between` may put in a move of its own. */
export function followHints(
  rules: Rules,
  line: Position[],
  between?: (position: Position) => Move | undefined,
): Followed {
  const positions = [...line];
  const moves: Move[] = [];
  while (moves.length < 1000) {
    const position = positions.at(-1)!;
    const own = between?.(position);
    const ending = own ? undefined : hint(rules, viewOf(position), positions.slice(0, -1).map(viewOf));
    if (ending && ending.kind !== 'move') return { moves, positions: positions.slice(line.length - 1), ending };
    moves.push(own ?? ending!.move!);
    positions.push(after(rules, position, moves.at(-1)!));
  }
  throw new Error('the hints do not end');
}

/** A late position, from columns such as `<KS> QH JS`. Every card that it does not name is home. */
export function lateIn(rules: Rules, columns: string[], stock = '', waste = ''): Position {
  const cardsIn = (text: string): Card[] => (text.match(/\w\w/g) ?? []) as Card[];
  const out = cardsIn([...columns, stock, waste].join(' '));
  const [C, D, H, S] = [...'CDHS'].map((suit) => 13 - out.filter((card) => card[1] === suit).length);
  const texts = rules.columns.map((_, column) => columns[column] ?? '');
  return {
    columns: texts.map(cardsIn),
    faceDown: texts.map((text) => text.split('<').length - 1),
    stock: cardsIn(stock),
    waste: cardsIn(waste),
    foundations: { C, D, H, S },
  };
}

/** Two columns, so that small positions can be tight. */
export const NARROW: Rules = defineGame({ name: 'narrow', columns: [3, 3], faceDown: [2, 2] });
