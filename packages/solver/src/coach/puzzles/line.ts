// A stored puzzle is one line, with a letter for each card: A to Z and then a to z, in the order of `DECK`.
//
//   deal | columns, split by / | cells | stock | waste | tempting move | answers | attempts solved
import { DECK, SUITS, suitOf } from '@patience/rules';
import type { Card, Foundations, Move, Rules } from '@patience/rules';
import { withCardsShown, type MinedPuzzle } from './puzzle.js';

const LETTERS: string = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const FREE_CELL: string = '-';

const lettersOf = (cards: readonly (Card | null)[]): string =>
  cards.map((card) => (card ? LETTERS[DECK.indexOf(card)] : FREE_CELL)).join('');

const cardsOf = (letters: string): Card[] => [...letters].map((letter) => DECK[LETTERS.indexOf(letter)]);

export function formatLine({ deal, position, tempting, answers, solved }: MinedPuzzle): string {
  const { columns, cells = [], stock, waste } = position;
  const piles = [columns.map(lettersOf).join('/'), ...[cells, stock, waste].map(lettersOf)];
  return [deal, ...piles, tempting, answers.join(' '), solved].join('|');
}

export function parseLine(rules: Rules, line: string): MinedPuzzle {
  const [deal, columns, cells, stock, waste, tempting, answers, solved] = line.split('|');
  const inPlay = cardsOf((columns + cells + stock + waste).replace(/[/-]/g, ''));
  const home = SUITS.map((suit) => [suit, 13 - inPlay.filter((card) => suitOf(card) === suit).length]);
  const position = withCardsShown(rules, {
    columns: columns.split('/').map(cardsOf),
    stock: cardsOf(stock),
    faceDown: rules.faceDown,
    waste: cardsOf(waste),
    foundations: Object.fromEntries(home) as Foundations,
    ...(rules.cells > 0 && { cells: cardsOf(cells).map((card) => card ?? null) }),
  });
  return {
    rules,
    position,
    answers: answers.split(' ') as Move[],
    tempting: tempting as Move,
    deal: Number(deal),
    solved: Number(solved),
  };
}
