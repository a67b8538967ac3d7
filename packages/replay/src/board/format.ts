// Writes boards, with a line for each pile and for each row of a picture.
import { SUITS, cardOf, dealPosition, isBuilder, isPosition, pilesOf, type Card, type Pile } from '@patience/rules';
import type { AnyPosition, AnyRules, FamilyPosition, FamilyRules, Foundations, Layout } from '@patience/rules';

export function foundationsLine(foundations: Foundations): string {
  const tops = SUITS.map((suit) => `${suit}-${foundations[suit] ? cardOf(foundations[suit], suit)[0] : 0}`);
  return `Foundations: ${tops.join(' ')}`;
}

/** A picture's places, row by row from the top. */
export function rowsOf(rules: FamilyRules): Pile[][] {
  const places = pilesOf(rules).filter(({ at }) => at);
  const rows = [...new Set(places.map(({ at }) => at?.[1] ?? 0))].sort((one, other) => one - other);
  return rows.map((row) => places.filter(({ at }) => at?.[1] === row));
}

/** "Stock", "Foundation 2", or a column's bare number. */
export function labelOf({ id, kind }: Pile): string {
  return kind === 'column' ? id : `${kind[0].toUpperCase()}${kind.slice(1)} ${id.replace(/\D/g, '')}`.trim();
}

function bracketed(cards: readonly Card[], faceDown: number): string[] {
  return cards.map((card, at) => (at < faceDown ? `<${card}>` : card));
}

function pileLines(rules: FamilyRules, { piles, faceDown, counters }: FamilyPosition): string[] {
  const wordsOf = ({ id }: Pile): string[] => bracketed(piles[id], faceDown[id]);
  const lineOf = (pile: Pile): string[] => {
    const words = wordsOf(pile);
    if (pile.kind !== 'stock') return [`${labelOf(pile)}:`, ...words];
    // A stock with no card in brackets is read as face down, unless its label says otherwise.
    return [words.length > 0 && faceDown.stock === 0 ? 'Stock seen:' : 'Stock:', ...words.reverse()];
  };
  const listed = pilesOf(rules).filter(
    ({ id, kind }) => kind === 'column' || (kind !== 'place' && piles[id].length > 0),
  );
  return [
    ...Object.entries(counters).map(([name, count]) => [name === 'redeals' ? 'Redeals made:' : `${name}:`, count]),
    ...listed.map(lineOf),
    ...rowsOf(rules).map((row, at) => [`Row ${at + 1}:`, ...row.map((place) => wordsOf(place).at(0) ?? '--')]),
  ].map((words) => words.join(' '));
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
    ...columns.map((column, at) => [':', ...bracketed(column, faceDown[at])]),
  ].flatMap((words) => (words ? words.join(' ') : []));
}
