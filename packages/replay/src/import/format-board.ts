// Writes the board text that `parseBoard` reads.
import { SUITS, cardOf, dealPosition, isBuilder, isPosition } from '@patience/rules';
import type { AnyPosition, AnyRules, Foundations, Layout } from '@patience/rules';
import { pileLines } from '../named-piles/format.js';

export function foundationsLine(foundations: Foundations): string {
  const tops = SUITS.map((suit) => `${suit}-${foundations[suit] ? cardOf(foundations[suit], suit)[0] : 0}`);
  return `Foundations: ${tops.join(' ')}`;
}

/** A position's lines, without those that would be empty. */
export function boardLines(rules: AnyRules, cards: Layout | AnyPosition): string[] {
  if (!isBuilder(rules)) return pileLines(rules, dealPosition(rules, cards));
  const { columns, faceDown, stock, waste, foundations, cells = [], redeals } = dealPosition(rules, cards);
  return [
    (rules.acesHome || isPosition(cards)) && [foundationsLine(foundations)],
    cells.some(Boolean) && ['Freecells:', ...cells.map((card) => card ?? '-')],
    stock.length > 0 && ['Talon:', ...stock],
    waste.length > 0 && ['Waste:', ...waste],
    redeals && ['Redeals made:', redeals],
    ...columns.map((column, at) => [':', ...column.map((card, index) => (index < faceDown[at] ? `<${card}>` : card))]),
  ].flatMap((words) => (words ? words.join(' ') : []));
}
