import { cardName, parseCard } from '@patience/rules';

/** Words for a screen reader, which may skip ♥ or call it a "black heart suit". */
export function spoken(words: string): string {
  return words
    .replace(/(?:10|[2-9AJQK])[♣♦♥♠]/g, (label) => {
      const card = parseCard(label);
      return card ? cardName(card) : label;
    })
    .replaceAll('→F', ' to its foundation')
    .replaceAll('→C', ' to a cell')
    .replaceAll('→', ' to column ');
}
