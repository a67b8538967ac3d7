import type { Position, Rules } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../search/best-first.js';
import { CARD_AT, NO_BIT, lowestBit, type CardBit } from '../bitsets/card-sets.js';
import { Columns } from '../bitsets/columns.js';
import {
  ALL_HOME,
  Foundations,
  HOME_CARDS,
  NEXT,
  RETURNABLE,
  SAFE,
  heightsOn,
  stepUp,
} from '../bitsets/foundations.js';
import type { GameModel, Reductions, Support } from '../model.js';
import type { VerifiedLine } from '../verified-line.js';
import { playDraw, playHome, playPlace } from './expand-to-moves.js';
import { Ordering } from './ordering.js';
import { RunTableau } from './tableau.js';
import { Talon } from './talon.js';
import { WasteDeadlines } from './waste-deadlines.js';

export const MOVABLE_RUNS: Support = {
  build: ['alternate-colours'],
  lift: ['runs'],
  spaces: ['anything'],
  stock: [false, true],
  forcedAces: [false, true],
  worryBack: [false, true],
  draw: ['any-time', 'last-resort'],
};

/** A choice is a `CardBit`, one of these, and from `DRAWN_SHIFT` up how far into the talon it draws. */
const PLACE: number = 0 << 6;
const SEND_HOME: number = 1 << 6;
const WORRY_BACK: number = 2 << 6;
const DRAW_ONLY: number = 4 << 6;
const DRAWN_SHIFT: number = 9;

const WIDTH: number = 5;

/** The game on a `RunTableau` and a `Talon`. Moves that only rearrange the loose cards are not steps of the search. */
export class MovableRunsModel implements GameModel {
  readonly state: Int32Array = new Int32Array(WIDTH);
  readonly keyWidth: number = WIDTH;
  /** The first state, and the one being expanded. */
  private readonly root: Int32Array = new Int32Array(WIDTH);
  private readonly base: Int32Array = new Int32Array(WIDTH);
  private readonly tableau: RunTableau = new RunTableau();
  private readonly columns: Columns;
  private readonly talon: Talon;
  private readonly foundations: Foundations;
  private readonly deadlines: WasteDeadlines | undefined;
  private readonly ordering: Ordering;
  private readonly lastResort: boolean;
  /** Set while a win is being turned into moves. */
  private line: VerifiedLine | undefined = undefined;

  constructor(rules: Rules, position: Position, { wasteDeadlines }: Reductions) {
    const board = new Board(rules, position);
    const columns = (this.columns = new Columns(board));
    this.talon = new Talon(board);
    this.foundations = Foundations.of(board.tables);
    this.deadlines = wasteDeadlines ? new WasteDeadlines(this.talon, columns) : undefined;
    this.ordering = new Ordering(columns, this.talon, this.foundations);
    this.lastResort = rules.draw === 'last-resort';
    this.tableau.heights = heightsOn(board);
    this.tableau.open = columns.width - columns.tops.length;
    for (const top of columns.tops) this.uncover(top);
    this.pack(this.root);
  }

  begin(search: BestFirstSearch): void {
    this.unpack(this.root);
    this.offer(search, 0);
  }

  expand(search: BestFirstSearch): void {
    const { base, tableau, talon, state } = this;
    for (let word = 0; word < WIDTH; word++) base[word] = state[word];
    this.unpack(base);
    const { rows } = this.foundations;
    const row = this.foundations.rowFor(tableau.heights);
    const waste0 = talon.drawnIn(0) & ~(tableau.loose0 | rows[row + HOME_CARDS]);
    const waste1 = talon.drawnIn(1) & ~(tableau.loose1 | rows[row + HOME_CARDS + 1]);
    if (this.isOverdue(waste0, waste1, talon.drawn - 1, talon.drawn)) return;

    const spaces = tableau.spaces();
    this.playTalon(search, row, waste0, waste1, spaces);
    for (let chain = 0; chain < 2; chain++) {
      this.unpack(base);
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

  private isOverdue(waste0: number, waste1: number, top: number, drawn: number): boolean {
    return this.deadlines !== undefined && this.deadlines.of(waste0, waste1, top) < drawn;
  }

  /**
   * Follows the plays of the waste's top card and of the stock. A draw changes nothing in the columns, so it can always
   * wait for the play of the card that it leads to, and is no step of its own. A last-resort draw is one.
   *
   *     stock 4♦ J♣ 8♥, with a black 9 free:   "8♥ to a column" is one choice, which draws three times first.
   */
  private playTalon(search: BestFirstSearch, row: number, waste0: number, waste1: number, spaces: number): void {
    const { tableau } = this;
    const { rows } = this.foundations;
    const { cards, drawn } = this.talon;
    const top = this.talon.wasteTop(~waste0, ~waste1);
    const placeable0 = tableau.placeable(0, spaces);
    const placeable1 = tableau.placeable(1, spaces);
    if (this.lastResort && drawn < cards.length) {
      const { hiding } = this.columns;
      const card = top < 0 ? NO_BIT : cards[top];
      const barred =
        tableau.barsDraw(0, card, rows[row + NEXT], hiding[0]) ||
        tableau.barsDraw(1, card, rows[row + NEXT + 1], hiding[1]);
      if (!barred) this.follow(search, DRAW_ONLY | ((drawn + 1) << DRAWN_SHIFT));
    }
    const end = this.lastResort ? drawn : cards.length;
    for (let at = top < 0 ? drawn : top; at < end; at = Math.max(at + 1, drawn)) {
      if (at >= drawn && this.isOverdue(waste0, waste1, at - 1, at + 1)) return;
      const card = cards[at];
      const mask = 1 << card;
      const choice = card | ((at + 1) << DRAWN_SHIFT);
      if (rows[row + NEXT + (card >> 5)] & mask) this.follow(search, choice | SEND_HOME);
      // A safe card is never drawn past.
      if (rows[row + SAFE + (card >> 5)] & mask) return;
      if ((card >> 5 ? placeable1 : placeable0) & mask) this.follow(search, choice | PLACE);
      if (card >> 5) waste1 |= mask;
      else waste0 |= mask;
    }
  }

  private followEach(search: BestFirstSearch, cards: number, choice: number): void {
    for (let left = cards; left !== 0; left &= left - 1) this.follow(search, choice | lowestBit(left));
  }

  private follow(search: BestFirstSearch, choice: number): void {
    this.unpack(this.base);
    this.make(choice);
    this.offer(search, choice);
  }

  private offer(search: BestFirstSearch, choice: number): void {
    this.sendSafeCardsHome();
    this.pack(this.state);
    if (!search.offer(this.state, choice)) return;
    if (this.tableau.heights === ALL_HOME) search.win();
    else search.enqueue(this.ordering.cost(this.tableau, search));
  }

  private make(choice: number): void {
    const card = choice & 63;
    this.talon.drawn = Math.max(this.talon.drawn, choice >> DRAWN_SHIFT);
    if (choice & DRAW_ONLY) return this.line && playDraw(this.line);
    if (choice & SEND_HOME) return this.sendHome(card);
    if (choice & WORRY_BACK) this.tableau.heights -= stepUp(card);
    if (this.tableau.place(card)) this.uncover(this.columns.under[card]);
    if (this.line) playPlace(this.line, CARD_AT[card]);
  }

  private sendHome(card: CardBit): void {
    if (this.tableau.sendHome(card)) this.uncover(this.columns.under[card]);
    if (this.line) playHome(this.line, CARD_AT[card]);
  }

  /** Shows the run that ends in a buried card, once nothing lies on it. */
  private uncover(top: CardBit): void {
    const { under, built } = this.columns;
    let card = top;
    for (; built[card]; card = under[card]) this.tableau.place(card);
    this.tableau.uncover(card, under[card] === NO_BIT);
  }

  private sendSafeCardsHome(): void {
    const { tableau, talon, foundations } = this;
    const { rows } = foundations;
    for (;;) {
      const row = foundations.rowFor(tableau.heights);
      let safe0 = rows[row + SAFE] & tableau.showing(0);
      let safe1 = rows[row + SAFE + 1] & tableau.showing(1);
      if (safe0 !== 0 && (safe0 &= tableau.exposable(0, 0)) !== 0) this.sendHome(lowestBit(safe0));
      else if (safe1 !== 0 && (safe1 &= tableau.exposable(1, 0)) !== 0) this.sendHome(32 | lowestBit(safe1));
      else {
        const top = talon.wasteTop(
          tableau.loose0 | rows[row + HOME_CARDS],
          tableau.loose1 | rows[row + HOME_CARDS + 1],
        );
        if (top < 0 || (rows[row + SAFE + (talon.cards[top] >> 5)] & (1 << talon.cards[top])) === 0) return;
        this.sendHome(talon.cards[top]);
      }
    }
  }

  private pack(words: Int32Array): void {
    const { tableau } = this;
    words[0] = tableau.loose0;
    words[1] = tableau.loose1;
    words[2] = tableau.heads0;
    words[3] = tableau.heads1;
    words[4] = tableau.heights | (tableau.open << 16) | (this.talon.drawn << 20);
  }

  private unpack(words: Int32Array): void {
    const { tableau } = this;
    tableau.loose0 = words[0];
    tableau.loose1 = words[1];
    tableau.heads0 = words[2];
    tableau.heads1 = words[3];
    tableau.heights = words[4] & 0xffff;
    tableau.open = (words[4] >> 16) & 15;
    this.talon.drawn = words[4] >> 20;
  }
}
