// Writes a position of a game in code, with a line for each pile and for each row of a picture.
import { pilesOf, type FamilyPosition, type FamilyRules, type Pile } from '@patience/rules';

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

export function pileLines(rules: FamilyRules, { piles, faceDown, counters }: FamilyPosition): string[] {
  const wordsOf = ({ id }: Pile): string[] => piles[id].map((card, at) => (at < faceDown[id] ? `<${card}>` : card));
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
