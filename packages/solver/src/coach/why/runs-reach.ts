// The solver's movable-runs models merge arrangements that lead to one another, put off draws and send safe cards home.
// None of that hides an event that a `Reach` records. Dropping a state because it is lost would hide some, so those
// reductions are switched off here.
import { cardAt, type Board } from '@patience/rules/kernel';
import { withFreeParent } from '../../models/builders/bitsets/card-sets.js';
import { heightOf } from '../../models/builders/bitsets/foundations.js';
import { ALL_REDUCTIONS, type GameModel, type Reductions } from '../../models/builders/model.js';
import { FreeTalonModel } from '../../models/builders/movable-runs/free-talon.js';
import { ManyPassesModel } from '../../models/builders/movable-runs/many-passes.js';
import { OnePassModel } from '../../models/builders/movable-runs/one-pass.js';
import type { RunTableau } from '../../models/builders/movable-runs/tableau.js';
import { FREE_TALON, MANY_PASSES, ONE_PASS, supports } from '../../models/builders/support.js';
import { Reach, has } from './reach.js';

const KEEPING_LOST_STATES: Reductions = { ...ALL_REDUCTIONS, deadlocks: false, wasteDeadlines: false };
const NO_TALON: readonly number[] = [0, 0];

/**
 * Adds what can happen in one state of a movable-runs model. Any loose card is taken to move.
 * Returns the state's cost. Every state is visited, so the order does not matter.
 * @param talon The cards of each chain that the free-talon model leaves in the talon until they are needed.
 */
function note(reach: Reach, tableau: RunTableau, talon: readonly number[] = NO_TALON): number {
  const spaces = tableau.spaces();
  reach.space ||= spaces > 0;
  for (let chain = 0; chain < 2; chain++) {
    let placeable = tableau.placeable(chain, spaces);
    for (let before = 0; placeable !== before;) {
      before = placeable;
      placeable |= withFreeParent(0, talon[chain] & placeable);
    }
    reach.played[chain] |= tableau.loose(chain) | (talon[chain] & placeable);
    reach.exposed[chain] |= tableau.exposable(chain, spaces) | (tableau.showing(chain) & (placeable << 2));
  }
  for (let suit = 0; suit < 4; suit++) {
    let height = heightOf(tableau.heights, suit);
    while (height < 13 && has(talon, cardAt(height + 1, suit))) height++;
    reach.heights[suit] = Math.max(reach.heights[suit], height);
  }
  return 0;
}

class OnePassReach extends OnePassModel {
  readonly reach: Reach = new Reach();

  protected override cost(): number {
    return note(this.reach, this.tableau);
  }
}

class ManyPassesReach extends ManyPassesModel {
  readonly reach: Reach = new Reach();

  protected override cost(): number {
    return note(this.reach, this.tableau);
  }
}

class FreeTalonReach extends FreeTalonModel {
  readonly reach: Reach = new Reach();

  protected override cost(): number {
    const row = this.foundations.rowFor(this.tableau.heights);
    return note(this.reach, this.tableau, [this.inTalon(0, row), this.inTalon(1, row)]);
  }
}

/** A model whose `reach` is complete once its states have run out, if one supports the board's rules. */
export function runsReachModel(board: Board): (GameModel & { readonly reach: Reach }) | undefined {
  if (supports(ONE_PASS, board.rules)) return new OnePassReach(board, KEEPING_LOST_STATES);
  if (supports(FREE_TALON, board.rules)) return new FreeTalonReach(board, KEEPING_LOST_STATES);
  return supports(MANY_PASSES, board.rules) ? new ManyPassesReach(board, KEEPING_LOST_STATES) : undefined;
}
