import type { Board } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../../search/best-first.js';
import { CARD_AT, NO_BIT, lowestBit, type CardBit } from '../bitsets/card-sets.js';
import { Columns } from '../bitsets/columns.js';
import { ALL_HOME, Foundations, HOME_CARDS, NEXT, RETURNABLE, SAFE, stepUp } from '../bitsets/foundations.js';
import type { GameModel, Reductions } from '../model.js';
import type { VerifiedLine } from '../verified-line.js';
import { isDeadlocked } from './deadlock.js';
import { playHome, playPlace } from './expand-to-moves.js';
import { RunTableau } from './tableau.js';
import { Talon } from './talon.js';

/** A choice is a `CardBit` and one of these. From `TALON_SHIFT` up, it says what happens in the talon first. */
export const PLACE: number = 0 << 6;
export const SEND_HOME: number = 1 << 6;
export const WORRY_BACK: number = 2 << 6;
export const TALON_SHIFT: number = 9;

const WIDTH: number = 5;

/**
 * The game on a `RunTableau`. Moves that only rearrange the loose cards are not steps of the search. Nor are draws: a
 * draw changes nothing in the columns, so it can wait for the play of the card that it leads to. A subclass for each
 * kind of talon says which of its cards can be reached.
 */
export abstract class MovableRunsModel implements GameModel {
  readonly state: Int32Array = new Int32Array(WIDTH);
  readonly keyWidth: number = WIDTH;
  readonly nodeCost: number = 4;
  protected readonly tableau: RunTableau;
  protected readonly columns: Columns;
  protected readonly talon: Talon;
  protected readonly foundations: Foundations;
  /** Set while a win is being turned into moves. */
  protected line: VerifiedLine | undefined = undefined;
  private readonly checksDeadlocks: boolean;
  /** The first state, and the one being expanded. */
  private readonly root: Int32Array = new Int32Array(WIDTH);
  private readonly base: Int32Array = new Int32Array(WIDTH);

  /** Cards of the talon after the first `ordered` are in reach at all times. */
  constructor(board: Board, reductions: Reductions, ordered: number = Infinity) {
    this.tableau = RunTableau.on(board);
    this.columns = new Columns(board);
    this.talon = new Talon(board, ordered);
    this.foundations = Foundations.of(board.tables);
    this.checksDeadlocks = this.columns.kingsOnly && reductions.deadlocks;
    this.pack(this.root);
  }

  /** Follows the choices that use the talon. Returns false if the state is known to be lost. */
  protected abstract playTalon(search: BestFirstSearch, row: number, spaces: number): boolean;

  /** Makes a choice: its part in the talon, and then `move`. */
  protected abstract make(choice: number): void;

  /** A card of the talon that can go home at no risk, or `NO_BIT`. */
  protected abstract safeInTalon(row: number): CardBit;

  /** A guess at how far the state at hand is from a win. */
  protected abstract cost(search: BestFirstSearch): number;

  begin(search: BestFirstSearch): void {
    this.unpack(this.root);
    this.offer(search, 0);
  }

  expand(search: BestFirstSearch): void {
    const { base, tableau, state } = this;
    for (let word = 0; word < WIDTH; word++) base[word] = state[word];
    this.restore();
    const { rows } = this.foundations;
    const row = this.foundations.rowFor(tableau.heights);
    if (this.checksDeadlocks && isDeadlocked(tableau, this.columns, this.talon, this.foundations)) return;
    const spaces = tableau.spaces();
    if (!this.playTalon(search, row, spaces)) return;
    for (let chain = 0; chain < 2; chain++) {
      this.restore();
      const placeable = tableau.placeable(chain, spaces);
      const heads = tableau.heads(chain);
      this.followEach(search, rows[row + NEXT + chain] & tableau.exposable(chain, spaces), (chain << 5) | SEND_HOME);
      this.followEach(search, heads & placeable, (chain << 5) | PLACE);
      this.followEach(search, rows[row + RETURNABLE + chain] & placeable, (chain << 5) | WORRY_BACK);
    }
  }

  expandToMoves(choices: readonly number[], line: VerifiedLine): void {
    this.line = line;
    this.unpack(this.root);
    this.sendSafeCardsHome();
    for (const choice of choices) {
      this.make(choice);
      this.sendSafeCardsHome();
    }
    this.line = undefined;
  }

  /** One chain's cards that are still in the talon. */
  protected inTalon(chain: number, row: number): number {
    return this.talon.without(chain, this.tableau.loose(chain) | this.foundations.rows[row + HOME_CARDS + chain]);
  }

  /** Goes back to the state being expanded, which following a choice overwrites. */
  protected restore(): void {
    this.unpack(this.base);
  }

  protected follow(search: BestFirstSearch, choice: number): void {
    this.restore();
    this.make(choice);
    this.offer(search, choice);
  }

  /** Makes the move of a choice's own card. */
  protected move(choice: number): void {
    const card = choice & 63;
    if (choice & SEND_HOME) return this.sendHome(card);
    if (choice & WORRY_BACK) this.tableau.heights -= stepUp(card);
    if (this.tableau.place(card)) this.uncover(this.columns.under[card]);
    if (this.line) playPlace(this.line, CARD_AT[card]);
  }

  protected sendHome(card: CardBit): void {
    if (this.tableau.sendHome(card)) this.uncover(this.columns.under[card]);
    if (this.line) playHome(this.line, CARD_AT[card]);
  }

  private followEach(search: BestFirstSearch, cards: number, choice: number): void {
    for (let left = cards; left !== 0; left &= left - 1) this.follow(search, choice | lowestBit(left));
  }

  private offer(search: BestFirstSearch, choice: number): void {
    this.sendSafeCardsHome();
    this.pack(this.state);
    if (!search.offer(this.state, choice)) return;
    if (this.tableau.heights === ALL_HOME) search.win();
    else search.enqueue(this.cost(search));
  }

  /** Shows the run that ends in a buried card, once nothing lies on it. `NO_BIT` is the table. */
  private uncover(top: CardBit): void {
    if (top === NO_BIT) return void this.tableau.open++;
    const { under, built } = this.columns;
    let card = top;
    for (; built[card]; card = under[card]) this.tableau.place(card);
    this.tableau.uncover(card, under[card] === NO_BIT);
  }

  private sendSafeCardsHome(): void {
    const { tableau, foundations } = this;
    const { rows } = foundations;
    for (;;) {
      const row = foundations.rowFor(tableau.heights);
      let safe0 = rows[row + SAFE] & tableau.showing(0);
      let safe1 = rows[row + SAFE + 1] & tableau.showing(1);
      if (safe0 !== 0 && (safe0 &= tableau.exposable(0, 0)) !== 0) this.sendHome(lowestBit(safe0));
      else if (safe1 !== 0 && (safe1 &= tableau.exposable(1, 0)) !== 0) this.sendHome(32 | lowestBit(safe1));
      else {
        const card = this.safeInTalon(row);
        if (card === NO_BIT) return;
        this.sendHome(card);
      }
    }
  }

  private pack(words: Int32Array): void {
    const { tableau, talon } = this;
    words[0] = tableau.loose0;
    words[1] = tableau.loose1;
    words[2] = tableau.heads0;
    words[3] = tableau.heads1;
    words[4] = tableau.heights | (tableau.open << 16) | (talon.drawn << 20) | (talon.redeals << 26);
  }

  private unpack(words: Int32Array): void {
    const { tableau, talon } = this;
    tableau.loose0 = words[0];
    tableau.loose1 = words[1];
    tableau.heads0 = words[2];
    tableau.heads1 = words[3];
    tableau.heights = words[4] & 0xffff;
    tableau.open = (words[4] >> 16) & 15;
    talon.drawn = (words[4] >> 20) & 63;
    talon.redeals = words[4] >> 26;
  }
}
