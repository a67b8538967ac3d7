import type { Board } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../../search/best-first.js';
import type { GameModel, Reductions } from '../model.js';
import type { RelativeMove } from '../relative-move.js';
import type { VerifiedLine } from '../verified-line.js';
import { MAX_CHOICES, listChoices, makeChoice, type Pairing } from './choices.js';
import { Deadlock } from './deadlock.js';
import { WEIGHTS, costOf } from './ordering.js';
import { Tableau } from './tableau.js';

/** The queue's last cost is kept for what must wait until every other state has been searched. */
const LAST_COST: number = 4095;

/**
 * Yukon's model. Its search has up to three stages, one for each `Pairing`, and nearly always ends in the first two:
 * `first` looks for a win, and once that has no state left, `loose` goes on from the choices that it refused, to prove
 * a loss. If that comes to a win, which may not be a real one, the search starts again as `exact`.
 */
export class AnyCardsModel implements GameModel {
  readonly state: Int32Array;
  readonly keyWidth: number = 4;
  readonly nodeCost: number = 4;
  readonly weights: Record<string, number> = WEIGHTS;
  private readonly tableau: Tableau;
  private readonly deadlock: Deadlock;
  private readonly start: Int32Array;
  private readonly choices: Int32Array = new Int32Array(MAX_CHOICES);
  private pairing: Pairing;
  private hasLooseWin: boolean = false;

  constructor(
    board: Board,
    private readonly reductions: Reductions,
  ) {
    this.tableau = new Tableau(board);
    this.deadlock = new Deadlock(this.tableau);
    this.state = this.tableau.state;
    this.start = this.state.slice();
    this.pairing = reductions.twinMerging ? 'first' : 'exact';
  }

  begin(search: BestFirstSearch): void {
    this.state.set(this.start);
    this.tableau.unpack();
    if (!this.reductions.deadlocks || !this.deadlock.findBetweenTwins()) this.offer(search, 0);
  }

  expand(search: BestFirstSearch, postponed: boolean): void {
    if (this.hasLooseWin) return;
    if (postponed) this.pairing = 'loose';
    const { tableau, choices, pairing } = this;
    let refused = false;
    tableau.unpack();
    for (let at = 0, end = listChoices(tableau, pairing, choices); at < end; at++) {
      if (makeChoice(tableau, choices[at], pairing)) this.offer(search, choices[at]);
      else refused = true;
      tableau.takeBack();
    }
    if (refused && pairing === 'first') search.postpone(LAST_COST);
  }

  refine(): boolean {
    if (!this.hasLooseWin) return false;
    this.hasLooseWin = false;
    this.pairing = 'exact';
    return true;
  }

  expandToMoves(choices: readonly RelativeMove[], line: VerifiedLine): void {
    const tableau = new Tableau(line.board);
    tableau.settle();
    for (const choice of choices) {
      makeChoice(tableau, choice, this.pairing);
      tableau.settle();
    }
    tableau.playOn(line);
  }

  private offer(search: BestFirstSearch, choice: RelativeMove): void {
    const { tableau, deadlock, pairing } = this;
    tableau.settle();
    if (!search.offer(tableau.pack(pairing === 'exact'), choice)) return;
    if (tableau.won && pairing === 'loose') this.hasLooseWin = true;
    else if (tableau.won) search.win();
    else if (!deadlock.find() || !this.reductions.deadlocks) {
      search.enqueue(Math.min(costOf(tableau, deadlock.rounds, search.visits), LAST_COST - 1));
    }
  }
}
