// Which game some piles belong to, and the start of that game that they make. Other programs' files name no game.
import { BUILDERS, DECK, MAIN_GAMES, hidesCards, houseRulesOf, isPosition } from '@patience/rules';
import { layOut, withHouseRules, type Layout, type Position, type Rules } from '@patience/rules';
import { encodeCard, tablesOf } from '@patience/rules/kernel';
import { refuse, unlessRefused } from '../read-error.js';
import { howToSet, mentions } from '../stated-rules.js';
import { foundationsLine } from './format.js';
import { cardsHome, cardsListed, foundationsWith, positionOf, type Arrangement, type Piles } from './piles.js';
import { BY_ROWS, EMPTY_COLUMNS, MARK_HIDDEN, mayBeRows } from './words.js';

export interface Fit {
  readonly rules: Rules;
  /** As they are arranged for that game. */
  readonly piles: Piles;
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
function checkFoundationsGiven(rules: Rules, piles: Piles): void {
  const listed = cardsListed(piles);
  const missing = DECK.filter((card) => !listed.includes(card));
  const foundations = foundationsWith(missing);
  const couldBeHome = [cardsHome({ foundations }).length, DECK.length - listed.length].every(
    (count) => count === missing.length,
  );
  if (piles.foundations || !couldBeHome || listed.length === 0 || missing.length <= (rules.acesHome ? 4 : 0)) return;
  const advice = `if they are home, say so, as in "${foundationsLine(foundations)}"`;
  refuse(`the deal lacks ${missing.join(', ')}; ${advice}`, 'bad-deal');
}

/** Where no card is marked, columns that are as high as they were dealt hide what they hid, unless play built them so. */
function hidesAsDealt(rules: Rules, piles: Piles): boolean {
  if (piles.faceDown || piles.columns.some(({ length }, at) => length !== rules.columns[at])) return false;
  return !(piles.foundations && isBuilt(rules, positionOf(rules, piles)));
}

function cardsIn(rules: Rules, piles: Piles): Layout | Position {
  const { length } = piles.columns;
  const isTyped = piles.title !== undefined;
  const rows = piles.isBare && piles.columns[0]?.length === rules.columns.length;
  if (length !== rules.columns.length) {
    const advice = rows ? `; ${BY_ROWS}` : isTyped && length < rules.columns.length ? `; ${EMPTY_COLUMNS}` : '';
    refuse(`${rules.title} has ${rules.columns.length} columns, and the deal has ${length}${advice}`);
  }
  const faceDown = hidesAsDealt(rules, piles) ? rules.faceDown : piles.faceDown;
  const position = positionOf(rules, { ...piles, faceDown });
  checkFoundationsGiven(rules, piles);
  const cards = layOut(rules, position);
  if (!isPosition(cards) || isBuilt(rules, cards)) return cards;
  const arises = couldArise(rules, cards);
  if (!arises && rows && mayBeRows(piles.columns, length))
    refuse(`this board cannot arise in ${rules.title}; ${BY_ROWS}`);
  if (faceDown || !rules.faceDown.some(Boolean) || (arises && !isTyped)) return cards;
  refuse(
    `no card is marked as face down, ${arises ? 'and some may' : 'as some must'} be in ${rules.title}; ${MARK_HIDDEN}`,
  );
}

function fitIn(game: Rules, arrange: Arrangement, houseRules: string): Fit {
  const rules = withHouseRules(game, houseRules);
  const piles = arrange(rules);
  return { rules, piles, cards: cardsIn(rules, piles) };
}

/** The piles in each built-in game that they and the house rules suit, the main games first. */
export function allFits(arrange: Arrangement, houseRules: string): Fit[] {
  return BUILDERS.flatMap((game) => unlessRefused(() => fitIn(game, arrange, houseRules)) ?? []);
}

/**
 * Any columns suit a game in which any cards move together. So unless a position names it, or marks its face-down
 * cards, they are no sign of that game: they may be another's, with the marks left out.
 */
function isGuess({ rules, piles, cards }: Fit): boolean {
  return rules.lift === 'any-cards' && isPosition(cards) && !piles.faceDown && !mentions(piles.title, rules);
}

/** Lower is likelier: the game in the title, a fresh deal, then a position that play could reach, then any other. Lesser signs break ties. */
function unlikelihood({ rules, piles, cards }: Fit): number {
  const { cells = [], stock = [], waste = [], faceDown, doubt = 0 } = piles;
  const kind = !isPosition(cards) ? 0 : couldArise(rules, cards) ? 10 : 20;
  const signs = [
    cells.length > rules.cells && cells.some(Boolean),
    cells.length > Math.max(4, rules.cells),
    hidesCards(rules) && !faceDown && stock.length + waste.length === 0,
  ];
  return (mentions(piles.title, rules) ? 0 : 100) + kind + 2 * doubt + signs.filter(Boolean).length;
}

/** How many cards some piles are from a game's shape. The nearest game gives the best account of a fault. */
function distance(rules: Rules, { columns, cells = [], stock = [], foundations }: Piles): number {
  const misplaced = Number(stock.length > 0 && !rules.stock) + Number(cells.filter(Boolean).length > rules.cells);
  if (foundations && Math.max(...Object.values(foundations)) > 1) return misplaced;
  const inColumns = rules.columns.reduce((sum, height, at) => sum + Math.abs(height - columns[at].length), 0);
  return 100 * misplaced + inColumns + Math.abs(rules.filledCells - cells.filter(Boolean).length);
}

function nearestGame(arrange: Arrangement): Rules {
  const { columns, cells = [], title, isBare = true } = arrange(BUILDERS[0]);
  if (columns.flat().length === 0) refuse('the deal has no cards');
  const named = BUILDERS.find((game) => mentions(title, game));
  if (named) return named;
  if (columns.flat().length > 1.5 * DECK.length) refuse('this is more than one deck of cards; a file holds one board');
  const withCells = cells.some(Boolean);
  const games = BUILDERS.filter(
    (game) => game.columns.length === arrange(game).columns.length && (game.cells > 0 || !withCells),
  );
  if (games.length === 0) {
    const isRows = isBare && BUILDERS.some((game) => game.columns.length === columns[0].length);
    const found = `${columns.length} columns${withCells ? ' and cells' : ''}`;
    refuse(`the deal has ${found}, and no built-in game has; ${isRows ? BY_ROWS : EMPTY_COLUMNS}`);
  }
  return games.reduce((best, game) => (distance(game, arrange(game)) < distance(best, arrange(best)) ? game : best));
}

function likeliestFit(arrange: Arrangement, houseRules: string): Fit {
  const suited = allFits(arrange, houseRules).filter((fit) => !isGuess(fit));
  const least = Math.min(...suited.map(unlikelihood));
  const fits = suited.filter((fit) => unlikelihood(fit) === least);
  if (fits.length === 0) return fitIn(nearestGame(arrange), arrange, houseRules);
  if (fits.length === 1 || MAIN_GAMES.some(({ name }) => name === fits[0].rules.name)) return fits[0];
  refuse(`this deal could be ${fits.map(({ rules }) => rules.title).join(' or ')}; name the game`);
}

/** Solved with another number of cells than it shows, a board would get a wrong verdict. */
function checkCells({ rules, piles: { cells = [], title } }: Fit): void {
  // Free cells at the end may be left out, a lone dash means that none is taken, and people write four out of habit.
  const { length } = cells;
  if (title === undefined || rules.cells === 0 || cells.at(-1) !== null || [1, 4, rules.cells].includes(length)) return;
  const isOffered = houseRulesOf(rules).some(({ name }) => name === 'cells');
  const found = `the board shows ${length} cells, and ${rules.title} has ${rules.cells}`;
  refuse(`${found}; show them all${isOffered ? `, or ${howToSet(rules, `cells=${length}`)}` : ''}`);
}

/** The piles in the game that is `named`, or else in the one that they suit. @throws PatienceError */
export function fitOf(arrange: Arrangement, named: Rules | undefined, houseRules: string): Fit {
  const fit = named ? fitIn(named, arrange, houseRules) : likeliestFit(arrange, houseRules);
  checkCells(fit);
  return fit;
}
