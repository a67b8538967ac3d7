// Solvitaire's deal JSON: piles from the bottom card up, a stock drawn from its end, face-down suits in lower case.
import type { Game } from '@patience/engine';
import { RANKS, SUITS, quote, type Card, type Layout, type Rules } from '@patience/rules';
import { readCard } from '../cards.js';
import { TOP, placed, refuse } from '../read-error.js';
import type { RecordDefaults } from '../record/headers.js';
import { FRESH_ONLY, openDeal } from './open.js';

const PILES = 'tableau piles';

export function isSolvitaire(text: string): boolean {
  return text.includes(`"${PILES}"`) && !/\[\s?game\b/i.test(text);
}

function wordsIn(pile: unknown): string[] {
  if (Array.isArray(pile) && pile.every((word) => typeof word === 'string')) return pile;
  refuse('each pile must be a list of cards, such as ["AS", "10H"]');
}

/** Solvitaire also numbers its ranks, from 1 to 13. */
function readWord(word: string): Card {
  return readCard(word.replace(/^1[123]?(?!\d)/, (rank) => RANKS[Number(rank) - 1]));
}

/** Cells and foundations are read as one list of cards and printed as a list each. An empty one is `""`. */
function placesIn(places: unknown): (Card | null)[] {
  return [places].flat(2).map((word) => (word ? readWord(wordsIn([word])[0]) : null));
}

/** Cards all in one case say nothing of which are face down. Where the cases differ, they must suit the game. */
function checkFaces({ faceDown, title }: Rules, piles: readonly string[][]): void {
  const isDown = (word: string): boolean => /[cdhs]$/.test(word);
  if (new Set(piles.flat().map(isDown)).size < 2) return;
  piles.forEach((pile, column) => {
    const word = pile.find((card, index) => isDown(card) !== index < faceDown[column]);
    if (word) refuse(`${quote(word)} is face ${isDown(word) ? 'down' : 'up'}, and ${title} deals it the other way`);
  });
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text.trim()) as Record<string, unknown>;
  } catch {
    refuse(
      "this looks like Solvitaire's deal JSON, but it is not one whole JSON object; look for a comment, a comma after the last item, or a missing bracket",
    );
  }
}

export function parseSolvitaire(text: string, defaults: RecordDefaults): Game {
  try {
    const { [PILES]: tableau, stock = [], cells = [], foundations = [], ...others } = parseObject(text);
    const used = Object.keys(others).find((name) => [others[name]].flat(2).some(Boolean));
    if (used) refuse(`only a fresh deal can be read, with nothing in ${quote(used)}`);
    const piles = [tableau].flat().map(wordsIn);
    const columns = piles.map((pile) => pile.map(readWord));
    const home = placesIn(foundations).filter((card) => card !== null);
    const acesHome = home.length === SUITS.length && home.every((card) => card[0] === 'A');
    if (home.length > 0 && !acesHome) refuse(FRESH_ONLY);
    const cards = { columns, stock: wordsIn(stock).map(readWord).reverse(), cells: placesIn(cells) };
    const game = openDeal(cards, acesHome, defaults);
    checkFaces(game.rules, piles);
    return game;
  } catch (error) {
    throw placed(error, TOP);
  }
}

/** A deal as Solvitaire reads it. Its own rules put any aces that start home there. */
export function formatSolvitaire(rules: Rules, { columns, stock, cells }: Layout): string {
  const write = (card: Card, down: boolean): string =>
    card[0].replace('T', '10') + (down ? card[1].toLowerCase() : card[1]);
  const piles = columns.map((cards, column) => cards.map((card, index) => write(card, index < rules.faceDown[column])));
  const drawn = rules.stock ? stock.map((card) => write(card, false)).reverse() : undefined;
  const filled = rules.filledCells > 0 ? cells?.map((card) => (card ? write(card, false) : '')) : undefined;
  return `${JSON.stringify({ [PILES]: piles, stock: drawn, cells: filled })}\n`;
}
