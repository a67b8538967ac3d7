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

/** A `Reach`, gathered from each state of a movable-runs model. Any loose card is taken to move. */
class RunsReach extends Reach {
  /** Returns the state's cost. Every state is visited, so the order does not matter. */
  note(tableau: RunTableau): number {
    const { heights } = this;
    const spaces = tableau.spaces();
    this.space ||= spaces > 0;
    for (let chain = 0; chain < 2; chain++) {
      this.played[chain] |= tableau.loose(chain);
      this.exposed[chain] |= tableau.exposable(chain, spaces);
    }
    for (let suit = 0; suit < 4; suit++) heights[suit] = Math.max(heights[suit], heightOf(tableau.heights, suit));
    return 0;
  }

  /** The free-talon model leaves a card in the talon until it is needed. This adds what could be done with those. */
  noteTalon(tableau: RunTableau, talon: readonly number[]): void {
    for (let chain = 0; chain < 2; chain++) {
      let placeable = tableau.placeable(chain, tableau.spaces());
      for (let before = 0; placeable !== before;) {
        before = placeable;
        placeable |= withFreeParent(0, talon[chain] & placeable);
      }
      this.played[chain] |= talon[chain] & placeable;
      this.exposed[chain] |= tableau.showing(chain) & (placeable << 2);
    }
    for (let suit = 0; suit < 4; suit++) {
      let height = heightOf(tableau.heights, suit);
      while (height < 13 && has(talon, cardAt(height + 1, suit))) height++;
      this.heights[suit] = Math.max(this.heights[suit], height);
    }
  }
}

class OnePassReach extends OnePassModel {
  readonly reach: RunsReach = new RunsReach();

  protected override cost(): number {
    return this.reach.note(this.tableau);
  }
}

class ManyPassesReach extends ManyPassesModel {
  readonly reach: RunsReach = new RunsReach();

  protected override cost(): number {
    return this.reach.note(this.tableau);
  }
}

class FreeTalonReach extends FreeTalonModel {
  readonly reach: RunsReach = new RunsReach();

  protected override cost(): number {
    const row = this.foundations.rowFor(this.tableau.heights);
    this.reach.noteTalon(this.tableau, [this.inTalon(0, row), this.inTalon(1, row)]);
    return this.reach.note(this.tableau);
  }
}

/** A model whose `reach` is complete once its states have run out, if one supports the board's rules. */
export function runsReachModel(board: Board): (GameModel & { readonly reach: Reach }) | undefined {
  if (supports(ONE_PASS, board.rules)) return new OnePassReach(board, KEEPING_LOST_STATES);
  if (supports(FREE_TALON, board.rules)) return new FreeTalonReach(board, KEEPING_LOST_STATES);
  return supports(MANY_PASSES, board.rules) ? new ManyPassesReach(board, KEEPING_LOST_STATES) : undefined;
}
