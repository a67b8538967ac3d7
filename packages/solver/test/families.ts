import { dealPosition, defineFamily, legalMoves, viewOf } from '@patience/rules';
import type { Action, Card, FamilyDefinition, FamilyPosition, FamilyRules, Move } from '@patience/rules';
import definition from '../../../examples/games/aces-up.js';
import { positionsAlong } from '../src/coach/positions-along.js';
import { seeded } from '../src/coach/random.js';
import { hint, type Hint } from '../src/index.js';

export const acesUp: FamilyRules = defineFamily(definition as FamilyDefinition);

const COLUMNS: readonly string[] = ['1', '2', '3'];
const RANKS: string = 'A2345678';

/** A small game that tempts hints into circles: cards go to and fro, and the waste is turned face down without end. */
export const shuttle: FamilyRules = defineFamily({
  name: 'shuttle',
  title: 'Shuttle',
  deck: () => [...RANKS].map((rank) => `${rank}S` as Card),
  layout: () => ['stock', 'waste', 'f', ...COLUMNS],
  howToPlay: () => ['Build the foundation up from the ace. A column holds three cards, in any order.'],
  deal: (_, cards) => ({
    piles: { 1: cards.slice(0, 3), 2: cards.slice(3, 6), stock: cards.slice(6) },
    faceDown: { 1: 2, stock: 2 },
  }),
  moves(_, { piles }) {
    const moves: Action[] = [];
    for (const from of ['waste', ...COLUMNS].filter((id) => piles[id].length > 0)) {
      if (piles[from].at(-1)?.[0] === RANKS[piles.f.length]) moves.push({ type: 'move', from, to: 'f', count: 1 });
      const open =
        from === 'waste' ? [] : COLUMNS.filter((to) => to !== from && piles[to].length < (to === '3' ? 2 : 3));
      moves.push(...open.map((to): Action => ({ type: 'move', from, to, count: 1 })));
    }
    if (piles.stock.length > 0) moves.push({ type: 'draw' });
    else if (piles.waste.length > 0) moves.push({ type: 'redeal' });
    return moves;
  },
  play(_, { piles, faceDown }, action) {
    if (action.type === 'move') piles[action.to].push(...piles[action.from].splice(-1));
    else if (action.type === 'draw') piles.waste.push(...piles.stock.splice(-1));
    else faceDown.stock = piles.stock.push(...piles.waste.splice(0).reverse());
  },
  forced: (_, { piles, faceDown }) =>
    faceDown[1] > 0 && faceDown[1] === piles[1].length ? { type: 'turn-up', from: '1' } : undefined,
  isWon: (_, { piles }) => piles.f.length === RANKS.length,
});

export function after(rules: FamilyRules, start: FamilyPosition, moves: readonly Move[]): FamilyPosition {
  return positionsAlong(rules, start, moves)[moves.length];
}

/** Some random moves from a deal, after some that are given. */
export function randomLine(rules: FamilyRules, deal: number, count: number, given: readonly Move[] = []): Move[] {
  const random = seeded(deal);
  const moves: Move[] = [...given];
  for (let position = after(rules, dealPosition(rules, deal), given); moves.length < count;) {
    const legal = legalMoves(rules, position);
    if (legal.length === 0) break;
    moves.push(legal[Math.floor(random() * legal.length)]);
    position = after(rules, position, moves.slice(-1));
  }
  return moves;
}

/** Follows hints after some opening moves. Gives each hint, the last of which has no move, and its position. */
export function followed(rules: FamilyRules, deal: number, opening: readonly Move[] = []): [Hint, FamilyPosition][] {
  const positions = positionsAlong(rules, dealPosition(rules, deal), opening);
  const steps: [Hint, FamilyPosition][] = [];
  while (steps.length < 1000) {
    const position = positions[positions.length - 1];
    const next = hint(rules, viewOf(position), positions.slice(0, -1).map(viewOf));
    steps.push([next, position]);
    if (!next.move) return steps;
    positions.push(after(rules, position, [next.move]));
  }
  throw new Error(`hints do not end in deal ${deal}`);
}
