// Opens a game that was found in another program's file.
import { newGame, type DealEvent, type Game } from '@patience/engine';
import { dealPosition, withHouseRules } from '@patience/rules';
import { TOP, placed, refuse } from '../read-error.js';
import type { RecordDefaults } from '../record/headers.js';
import type { Import } from './find.js';
import { fitOf } from './fit.js';
import type { Lettered } from './pile-moves.js';
import { isRearranged } from './printed-positions.js';

function dealFor({ start, printsPositions }: Import, defaults: RecordDefaults, tags: DealEvent['tags']): Lettered {
  const { deal, houseRules = '' } = defaults;
  if (!start) {
    if (!defaults.rules || !deal)
      refuse(
        'these moves name no game or deal; give both, or put their board or headers such as [Deal "1"] above them',
      );
    const game = newGame(withHouseRules(defaults.rules, houseRules), deal, tags);
    return { game, cells: game.point.position.cells ?? [] };
  }
  const arrange = start();
  const { rules, cards } = fitOf(arrange, defaults);
  // A solver may print the columns of the deal that was asked for in its own order.
  const isAskedFor = printsPositions && deal && isRearranged(dealPosition(rules, deal), dealPosition(rules, cards));
  const game = newGame(rules, isAskedFor ? deal : cards, tags);
  const { cells = [] } = arrange(rules);
  return { game, cells: Array.from({ length: rules.cells }, (_, cell) => cells[cell] ?? null) };
}

/** @throws ReadError */
export function openImport(found: Import, defaults: RecordDefaults, tags?: DealEvent['tags']): Game {
  try {
    const dealt = dealFor(found, defaults, tags);
    return found.play?.(dealt) ?? dealt.game;
  } catch (error) {
    throw placed(error, TOP);
  }
}
