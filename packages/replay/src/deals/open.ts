import { newGame, type Game } from '@patience/engine';
import { GAMES, MAIN_GAMES, withHouseRules, type Layout, type Rules } from '@patience/rules';
import { refuse } from '../read-error.js';
import type { RecordDefaults } from '../record/headers.js';

export const FRESH_ONLY: string = 'only a fresh deal can be read, and this one has had cards played';

const filledIn = ({ cells = [] }: Layout): number => cells.filter(Boolean).length;

/** How many cards a deal is from a game's shape. The nearest game gives the best account of a faulty deal. */
function distance(game: Rules, cards: Layout): number {
  const inColumns = game.columns.reduce((sum, height, at) => sum + Math.abs(height - cards.columns[at].length), 0);
  return inColumns + Math.abs(game.filledCells - filledIn(cards));
}

function gameShaped(cards: Layout): Rules {
  const { columns, cells = [] } = cards;
  if (columns.flat().length === 0) refuse('the deal has no cards');
  const games = GAMES.filter((game) => game.columns.length === columns.length);
  if (games.length === 0) refuse(`the deal has ${columns.length} columns, and no built-in game has`);
  const least = Math.min(...games.map((game) => distance(game, cards)));
  const nearest = games.filter((game) => distance(game, cards) === least);
  if (least > 0 || MAIN_GAMES.includes(nearest[0])) return nearest[0];
  const roomy = nearest.filter((game) => game.cells >= cells.length);
  if (roomy.length > 1) refuse(`this deal could be ${roomy.map(({ title }) => title).join(' or ')}; name the game`);
  return roomy[0] ?? nearest[0];
}

/** Deals cards from another program. Its file names no game, so unless the caller does, the deal's shape tells. */
export function openDeal(cards: Layout, acesHome: boolean, defaults: RecordDefaults): Game {
  const rules = withHouseRules(defaults.rules ?? gameShaped(cards), defaults.houseRules ?? '');
  if (filledIn(cards) > rules.filledCells || (acesHome && !rules.acesHome)) {
    refuse(`${FRESH_ONLY}, if it is ${rules.title}`);
  }
  return newGame(rules, cards);
}
