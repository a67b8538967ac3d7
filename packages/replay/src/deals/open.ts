import { newGame, type Game } from '@patience/engine';
import { GAMES, withHouseRules, type Layout, type Rules } from '@patience/rules';
import { refuse } from '../read-error.js';
import type { RecordDefaults } from '../record/headers.js';

function gameShaped({ columns }: Layout): Rules {
  if (columns.flat().length === 0) refuse('the deal has no cards');
  const shapes = GAMES.map((game) => `${game.title} has ${game.columns.length}`).join(' and ');
  return (
    GAMES.find((game) => game.columns.length === columns.length) ??
    refuse(`the deal has ${columns.length} columns; ${shapes}`)
  );
}

/** Deals cards from another program. Its file names no game, so unless the caller does, the columns tell. */
export function openDeal(cards: Layout, defaults: RecordDefaults): Game {
  return newGame(withHouseRules(defaults.rules ?? gameShaped(cards), defaults.houseRules ?? ''), cards);
}
