// Which game some piles belong to, and the start of that game that they make. Other programs' files name no game.
import {
  DECK,
  BUILDERS,
  MAIN_GAMES,
  PatienceError,
  SUITS,
  hidesCards,
  isPosition,
  layOut,
  withHouseRules,
} from '@patience/rules';
import type { Layout, Position, Rules } from '@patience/rules';
import { encodeCard, tablesOf } from '@patience/rules/kernel';
import { refuse, unlessRefused } from '../read-error.js';
import { heightsOf, type Arrangement } from './arrange.js';
import { checkCells, namesGame } from './board-claims.js';
import { BY_ROWS, EMPTY_COLUMNS, MARK_HIDDEN, mayBeRows } from './board-words.js';
import { foundationsLine } from './format-board.js';
import { foundationsWith, positionOf, type Piles } from './piles.js';

/** What the caller says of the game. */
interface Named {
  readonly rules?: Rules;
  readonly houseRules?: string;
}

export interface Fit {
  readonly rules: Rules;
  readonly cards: Layout | Position;
}

/** Whether, in each column, what lies on the cards that were dealt face up is built in order. */
function isBuilt(rules: Rules, { columns, faceDown }: Position): boolean {
  const { fits } = tablesOf(rules);
  const dealtUp = Math.max(...rules.columns.map((height, at) => height - rules.faceDown[at]));
  return columns.every((cards, at) =>
    cards.every(
      (card, index) =>
        index < faceDown[at] + Math.max(dealtUp, 1) || fits[(encodeCard(card) << 6) | encodeCard(cards[index - 1])],
    ),
  );
}

/** Whether the columns could arise in play. Where any cards move together, they can come to lie in any order. */
const couldArise = (rules: Rules, position: Position): boolean =>
  rules.lift === 'any-cards' || isBuilt(rules, position);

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

/** Where no card is marked, columns that are as high as they were dealt hide what they hid, unless play built them so. */
function hidesAsDealt(rules: Rules, piles: Piles): boolean {
  if (piles.faceDown || heightsOf(piles) !== rules.columns.join()) return false;
  return !(piles.foundations && isBuilt(rules, positionOf(rules, piles)));
}

function cardsIn(rules: Rules, piles: Piles): Layout | Position {
  const { length } = piles.columns;
  const rows = piles.typed && !piles.typed.marked && piles.columns[0]?.length === rules.columns.length;
  if (length !== rules.columns.length) {
    const advice = rows ? BY_ROWS : piles.typed && length < rules.columns.length && EMPTY_COLUMNS;
    refuse(
      `${rules.title} has ${rules.columns.length} columns, and the deal has ${length}${advice ? `; ${advice}` : ''}`,
    );
  }
  const dealt = hidesAsDealt(rules, piles);
  const position = positionOf(rules, dealt ? { ...piles, faceDown: rules.faceDown } : piles);
  checkFoundationsGiven(rules, piles);
  const cards = layOut(rules, position);
  if (!isPosition(cards) || isBuilt(rules, cards)) return cards;
  if (!couldArise(rules, cards) && rows && mayBeRows(piles.columns, length)) {
    refuse(`this board cannot arise in ${rules.title}; ${BY_ROWS}`);
  }
  if (piles.faceDown || dealt || !rules.faceDown.some(Boolean)) return cards;
  if (!couldArise(rules, cards))
    refuse(`no card is marked as face down, as some must be in ${rules.title}; ${MARK_HIDDEN}`);
  return piles.typed
    ? refuse(`no card is marked as face down, and some may be in ${rules.title}; ${MARK_HIDDEN}`)
    : cards;
}

/** Lower is likelier: the game in the title, a fresh deal, then a position that play could reach, then any other. Lesser signs break ties. */
function unlikelihood({ rules, cards }: Fit, piles: Piles): number {
  const { cells = [], stock = [], waste = [], faceDown, doubt = 0 } = piles;
  const kind = !isPosition(cards) ? 0 : couldArise(rules, cards) ? 10 : 20;
  const signs = [
    cells.length > rules.cells && cells.some(Boolean),
    cells.length > Math.max(4, rules.cells),
    hidesCards(rules) && !faceDown && stock.length + waste.length === 0,
  ];
  return (namesGame(piles, rules) ? 0 : 100) + kind + 2 * doubt + signs.filter(Boolean).length;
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
  return unlessRefused(() => {
    const rules = withHouseRules(game, houseRules);
    return { rules, cards: cardsIn(rules, arrange(rules)) };
  });
}

/**
 * Any columns suit a game in which any cards move together. So unless a position names it, or marks its face-down
 * cards, they are no sign of that game: they may be another's, with the marks left out.
 */
function isGuess({ rules, cards }: Fit, piles: Piles): boolean {
  return rules.lift === 'any-cards' && isPosition(cards) && !piles.faceDown && !namesGame(piles, rules);
}

/** The built-in games that the piles suit best, the main games first. */
function likeliestFits(arrange: Arrangement, houseRules: string): Fit[] {
  const suited = BUILDERS.flatMap((game) => attempt(game, arrange, houseRules) ?? []);
  const fits = suited.filter((fit) => !isGuess(fit, arrange(fit.rules)));
  const scores = fits.map((fit) => unlikelihood(fit, arrange(fit.rules)));
  return fits.filter((_, at) => scores[at] === Math.min(...scores));
}

function nearestGame(arrange: Arrangement): Rules {
  const piles = arrange(BUILDERS[0]);
  const { columns, cells = [] } = piles;
  if (columns.flat().length === 0) refuse('the deal has no cards');
  const named = BUILDERS.find((game) => namesGame(piles, game));
  if (named) return named;
  if (columns.flat().length > 1.5 * DECK.length) refuse('this is more than one deck of cards; a file holds one board');
  const withCells = cells.some(Boolean);
  const games = BUILDERS.filter(
    (game) => game.columns.length === arrange(game).columns.length && (game.cells > 0 || !withCells),
  );
  if (games.length === 0) {
    const isRows = !piles.typed?.marked && BUILDERS.some((game) => game.columns.length === columns[0].length);
    const found = `${columns.length} columns${withCells ? ' and cells' : ''}`;
    refuse(`the deal has ${found}, and no built-in game has; ${isRows ? BY_ROWS : EMPTY_COLUMNS}`);
  }
  return games.reduce((best, game) => (distance(game, arrange(game)) < distance(best, arrange(best)) ? game : best));
}

function bestFit(arrange: Arrangement, { rules: named, houseRules = '' }: Named): Fit {
  const fits = named ? [] : likeliestFits(arrange, houseRules);
  if (fits.length === 1 || MAIN_GAMES.some(({ name }) => name === fits[0]?.rules.name)) return fits[0];
  if (fits.length > 1) refuse(`this deal could be ${fits.map(({ rules }) => rules.title).join(' or ')}; name the game`);
  const rules = withHouseRules(named ?? nearestGame(arrange), houseRules);
  return { rules, cards: cardsIn(rules, arrange(rules)) };
}

/** The built-in games, besides one, that the piles would suit. */
export function otherFits(arrange: Arrangement, { name }: Rules, houseRules: string): Fit[] {
  return BUILDERS.flatMap((game) => (game.name !== name && attempt(game, arrange, houseRules)) || []);
}

/** The game that the caller names, or else the one that the piles suit. @throws PatienceError */
export function fitOf(arrange: Arrangement, defaults: Named): Fit {
  const fit = bestFit(arrange, defaults);
  checkCells(arrange(fit.rules), fit.rules);
  return fit;
}
