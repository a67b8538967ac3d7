// Which game some piles belong to, and the start of that game that they make. Other programs' files name no game.
import {
  DECK,
  GAMES,
  MAIN_GAMES,
  PatienceError,
  SUITS,
  hidesCards,
  isPosition,
  layOut,
  withHouseRules,
} from '@patience/rules';
import type { Card, Layout, Position, Rules } from '@patience/rules';
import { encodeCard, tablesOf } from '@patience/rules/kernel';
import { refuse } from '../read-error.js';
import type { RecordDefaults } from '../record/headers.js';
import { foundationsLine, type Board } from './board.js';
import { foundationsWith, positionOf, type Piles } from './piles.js';

export interface Fit {
  readonly rules: Rules;
  readonly cards: Layout | Position;
}

/** The piles as they would lie in a game. Some files leave their arrangement to be worked out from its shape. */
export type Arrangement = (rules: Rules) => Piles & { readonly doubt?: number };

const BY_ROWS: string = 'if its lines are rows, write each column on a line instead, from the bottom card up';

const heightsOf = ({ columns }: Piles): string => columns.map(({ length }) => length).join();

/** The columns of a fresh deal that was typed row by row, as it lies on a table. */
function fromRows(board: Board, rules: Rules): Piles | undefined {
  const rows = Array.from({ length: Math.max(...rules.columns) }, (_, row) =>
    rules.columns.filter((height) => height > row),
  );
  if (board.marked || board.faceDown || rows.map(({ length }) => length).join() !== heightsOf(board)) return undefined;
  const left = board.columns.map((row) => [...row]);
  const columns = rules.columns.map((height) => left.slice(0, height).map((row) => row.shift() as Card));
  return { ...board, columns };
}

/** PySolFC writes an empty column as a blank line, and people leave blank lines that mean nothing. */
export function arrangeBoard(board: Board): Arrangement {
  const { columns, faceDown, gaps, marked } = board;
  const inner = gaps.slice(1, -1);
  const between = inner.reduce((sum, gap) => sum + gap, 0);
  const spaced = marked || between === 0 || inner.every(Boolean);
  return (rules) => {
    const lacking = rules.columns.length - columns.length;
    if (lacking === 0) return { ...board, doubt: spaced ? 0 : 2 };
    const after = Math.min(gaps[columns.length], lacking - between);
    const before = lacking - between - after;
    const byRows = fromRows(board, rules);
    if (byRows || marked || after < 0 || before > gaps[0]) return byRows ?? board;
    const blanks = [before, ...inner, after];
    const spread = <Item>(items: readonly Item[], blank: Item): Item[] =>
      blanks.flatMap((count, at) => [...new Array<Item>(count).fill(blank), ...items.slice(at, at + 1)]);
    const doubt = Number(spaced) + Number(before < gaps[0]) / 2;
    return { ...board, columns: spread(columns, []), faceDown: faceDown && spread(faceDown, 0), doubt };
  };
}

/** Whether each column could arise in play: what lies on the cards that were dealt face up is built in order. */
function couldArise(rules: Rules, { columns, faceDown }: Position): boolean {
  const { fits } = tablesOf(rules);
  const dealtUp = Math.max(...rules.columns.map((height, at) => height - rules.faceDown[at]));
  return columns.every((cards, at) =>
    cards.every(
      (card, index) =>
        index < faceDown[at] + Math.max(dealtUp, 1) || fits[(encodeCard(card) << 6) | encodeCard(cards[index - 1])],
    ),
  );
}

/** Cards that are simply left out could be home or be slips, so the board has to say. */
function checkFoundationsGiven(
  rules: Rules,
  { foundations, columns, cells = [], stock = [], waste = [] }: Piles,
): void {
  const listed = [...columns.flat(), ...cells.filter(Boolean), ...stock, ...waste];
  const missing = DECK.filter((card) => !listed.includes(card));
  const home = foundationsWith(missing);
  const lowest = SUITS.reduce((count, suit) => count + home[suit], 0) === missing.length;
  const whole = listed.length + missing.length === DECK.length;
  if (foundations || !lowest || !whole || listed.length === 0 || missing.length <= (rules.acesHome ? 4 : 0)) return;
  throw new PatienceError(
    'bad-deal',
    `the deal lacks ${missing.join(', ')}; if they are home, say so, as in "${foundationsLine(home)}"`,
  );
}

function cardsIn(rules: Rules, piles: Piles | Board): Layout | Position {
  const { length } = piles.columns;
  const rows = 'marked' in piles && !piles.marked && piles.columns[0]?.length === rules.columns.length;
  if (length !== rules.columns.length) {
    refuse(
      `${rules.title} has ${rules.columns.length} columns, and the deal has ${length}${rows ? `; ${BY_ROWS}` : ''}`,
    );
  }
  // Where no card is marked, columns that are still as they were dealt have the face-down cards that they were dealt.
  const dealt = !piles.faceDown && heightsOf(piles) === rules.columns.join();
  const position = positionOf(rules, dealt ? { ...piles, faceDown: rules.faceDown } : piles);
  checkFoundationsGiven(rules, piles);
  const cards = layOut(rules, position);
  if (!isPosition(cards) || couldArise(rules, cards)) return cards;
  if (rows && piles.columns.every((row, at) => at === 0 || row.length <= piles.columns[at - 1].length)) {
    refuse(`this board cannot arise in ${rules.title}; ${BY_ROWS}`);
  }
  if (piles.faceDown || dealt || !rules.faceDown.some(Boolean)) return cards;
  refuse(`no card is marked as face down, as some must be in ${rules.title}; write those like <7H>`);
}

/** Lower is likelier: a fresh deal, then a position that play could reach, then any other. Lesser signs break ties. */
function unlikelihood({ rules, cards }: Fit, piles: ReturnType<Arrangement>): number {
  const { cells = [], stock = [], waste = [], faceDown, doubt = 0 } = piles;
  const kind = !isPosition(cards) ? 0 : couldArise(rules, cards) ? 10 : 20;
  const signs = [
    cells.length > rules.cells && cells.some(Boolean),
    cells.length > Math.max(4, rules.cells),
    hidesCards(rules) && !faceDown && stock.length + waste.length === 0,
  ];
  return kind + 2 * doubt + signs.filter(Boolean).length;
}

/** How many cards some piles are from a game's shape. The nearest game gives the best account of a fault. */
function distance(rules: Rules, { columns, cells = [], stock = [], foundations }: Piles): number {
  const misplaced = Number(stock.length > 0 && !rules.stock) + Number(cells.filter(Boolean).length > rules.cells);
  if (foundations && Math.max(...Object.values(foundations)) > 1) return misplaced;
  const inColumns = rules.columns.reduce((sum, height, at) => sum + Math.abs(height - columns[at].length), 0);
  return 100 * misplaced + inColumns + Math.abs(rules.filledCells - cells.filter(Boolean).length);
}

/** The piles in one game, unless they or the house rules do not suit it. */
function attempt(game: Rules, arrange: Arrangement, houseRules: string): Fit | undefined {
  try {
    const rules = withHouseRules(game, houseRules);
    return { rules, cards: cardsIn(rules, arrange(rules)) };
  } catch (error) {
    if (error instanceof PatienceError) return undefined;
    throw error;
  }
}

/** The built-in games that the piles suit best, the main games first. */
export function likeliestFits(arrange: Arrangement, houseRules: string = ''): Fit[] {
  const fits = GAMES.flatMap((game) => attempt(game, arrange, houseRules) ?? []);
  const scores = fits.map((fit) => unlikelihood(fit, arrange(fit.rules)));
  return fits.filter((_, at) => scores[at] === Math.min(...scores));
}

function nearestGame(arrange: Arrangement): Rules {
  const games = GAMES.filter((game) => game.columns.length === arrange(game).columns.length);
  const { columns } = arrange(GAMES[0]);
  if (columns.flat().length === 0) refuse('the deal has no cards');
  const rows = GAMES.some((game) => game.columns.length === columns[0].length) ? `; ${BY_ROWS}` : '';
  if (games.length === 0) refuse(`the deal has ${columns.length} columns, and no built-in game has${rows}`);
  return games.reduce((best, game) => (distance(game, arrange(game)) < distance(best, arrange(best)) ? game : best));
}

/** The game that the caller names, or else the one that the piles suit. @throws PatienceError */
export function fitOf(arrange: Arrangement, { rules: named, houseRules = '' }: RecordDefaults): Fit {
  const fits = named ? [] : likeliestFits(arrange, houseRules);
  if (fits.length === 1 || MAIN_GAMES.some(({ name }) => name === fits[0]?.rules.name)) return fits[0];
  if (fits.length > 1) refuse(`this deal could be ${fits.map(({ rules }) => rules.title).join(' or ')}; name the game`);
  const rules = withHouseRules(named ?? nearestGame(arrange), houseRules);
  return { rules, cards: cardsIn(rules, arrange(rules)) };
}
