// Solvitaire's deal JSON: piles from the bottom card up, a stock drawn from its end, face-down suits in lower case.
import { RANKS, dealPosition, isBuilder, isPosition, quote } from '@patience/rules';
import type { AnyPosition, AnyRules, Card, Layout, Rules } from '@patience/rules';
import { cardsHome, foundationsWith, type Arrangement } from '../board/piles.js';
import { countFaceDown } from '../board/words.js';
import { readCard, type CardReader } from '../cards.js';
import { refuse } from '../read-error.js';
import { parseJson } from '../text.js';

const PILES = 'tableau piles';

export function isSolvitaire(text: string): boolean {
  return (
    /"(?:tableau piles|max rank|two decks)"/.test(text) && !/\[\s?(?:game|definition)\b|"type"\s*:\s*"deal"/i.test(text)
  );
}

/** Solvitaire prints an empty pile as `""`. */
function wordsIn(pile: unknown): string[] {
  if (pile === '') return [];
  if (Array.isArray(pile) && pile.every((word) => typeof word === 'string')) return pile;
  refuse('each pile must be a list of cards, such as ["AS", "10H"]');
}

/** Solvitaire also numbers its ranks, from 1 to 13. */
function lettered(word: string): string {
  return word.replace(/^1[123](?!\d)/, (rank) => RANKS[Number(rank) - 1]);
}

const readWord = (word: string): Card => readCard(lettered(word));

/** Cells and foundations are read as one list of cards and printed as a list each. */
function placesIn(places: unknown): (Card | null)[] {
  return [places].flat(2).map((word) => (word ? readWord(wordsIn([word])[0]) : null));
}

const NOT_JSON: string =
  "this looks like Solvitaire's deal JSON, but it is not one whole JSON object; look for a comment, a comma after the last item, or a missing bracket";

/**
 * Solvitaire prints a fresh deal's piles with the tallest first. If a game deals those heights in another order, this
 * gives the pile for each of its columns. Piles of one height are alike, so their own order makes no difference.
 */
function dealtOrder({ columns }: Rules, piles: readonly unknown[][]): number[] | undefined {
  const heights = piles.map(({ length }) => length);
  if (heights.join() === columns.join() || heights.join() !== columns.toSorted((a, b) => b - a).join())
    return undefined;
  return columns.map((height) => {
    const pile = heights.lastIndexOf(height);
    heights[pile] = -1;
    return pile;
  });
}

/** `readHidden` reads the cards of the columns and the stock. @throws PatienceError */
export function parseSolvitaire(text: string, readHidden: CardReader): Arrangement {
  // Its rules have the same names as its deals, with settings in place of cards.
  if (/"tableau piles"\s*:\s*\{|"(?:max rank|two decks)"/.test(text))
    refuse("this file holds Solvitaire's rules for a game, and no deal; its --deal-only option prints one");
  const deal = Object(parseJson(text.trim(), NOT_JSON)) as Record<string, unknown>;
  const { [PILES]: tableau, stock = [], waste = [], cells = [], foundations = [], ...others } = deal;
  const used = Object.keys(others).find((name) => [others[name]].flat(2).some(Boolean));
  if (used) refuse(`no game here has cards in ${quote(used)}`);
  const words = [tableau].flat().map(wordsIn);
  const columns = words.map((pile) => pile.map(lettered).map(readHidden));
  // Cards all in one case say nothing of which are face down.
  const marks = words.map((pile) => pile.map((word) => /[cdhs]$/.test(word)));
  const marked = new Set(marks.flat()).size === 2;
  const home = placesIn(foundations).filter((card) => card !== null);
  const piles = {
    foundations: home.length > 0 ? foundationsWith(home) : undefined,
    cells: placesIn(cells),
    stock: wordsIn(stock).map(lettered).map(readHidden).reverse(),
    waste: wordsIn(waste).map(readWord),
  };
  return (rules) => {
    const order = dealtOrder(rules, columns) ?? [...columns.keys()];
    const arranged = { ...piles, columns: order.map((at) => columns[at]) };
    // As in Solvitaire, case means nothing in a game that deals every card face up. It does make that game less likely.
    if (!marked || !rules.faceDown.some(Boolean)) return { ...arranged, doubt: Number(marked) };
    return { ...arranged, faceDown: order.map((at) => countFaceDown(columns[at], marks[at])) };
  };
}

/**
 * A deal or a position as Solvitaire reads it. In a fresh deal, its own rules put any aces that start home there.
 * @throws PatienceError for a position that has used some of a limited number of redeals, which it cannot count.
 */
export function formatSolvitaire(rules: AnyRules, cards: Layout | AnyPosition): string {
  if (!isBuilder(rules)) refuse(`${rules.title} cannot be written for Solvitaire`, 'bad-rules');
  const { columns, faceDown, stock, waste, cells, foundations, redeals } = dealPosition(rules, cards);
  const isCounted = redeals && rules.redeals !== 'unlimited';
  if (isCounted) refuse('a Solvitaire deal cannot say how many redeals are left', 'bad-rules');
  const write = (card: Card): string => card.replace('T', '10');
  const writeDown = (card: Card): string => write(card).slice(0, -1) + card[1].toLowerCase();
  const deal = {
    [PILES]: columns.map((column, at) => column.map((card, index) => (index < faceDown[at] ? writeDown : write)(card))),
    stock: rules.stock ? stock.map(write).reverse() : undefined,
    waste: waste.length > 0 ? waste.map(write) : undefined,
    cells: cells?.some(Boolean) ? cells.map((card) => (card ? write(card) : '')) : undefined,
    foundations: isPosition(cards) ? cardsHome({ foundations }).map(write) : undefined,
  };
  return `${JSON.stringify(deal)}\n`;
}
