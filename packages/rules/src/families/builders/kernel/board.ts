import { DECK, type Card } from '../../../cards/card.js';
import type { Position } from '../position.js';
import type { Rules } from '../rules.js';
import { CELL, DRAW, FACE_UP, FOUNDATION, NO_CARD, NO_STEP, REDEAL, STOCK, WASTE } from './codes.js';
import { encodeCard, rankAt, stepCard, stepOf, stepTarget, suitAt } from './codes.js';
import type { CardCode, PileCode, Step } from './codes.js';
import { tablesOf, type Tables } from './tables.js';

/** A mutable position in typed arrays. It moves cards; `check` and `generate` say which moves are legal. */
export class Board {
  readonly rules: Rules;
  readonly tables: Tables;
  readonly columns: number;
  /** At `pile << 6 | index`, from the bottom card up. The stock's top card is drawn next. */
  readonly cards: Uint8Array = new Uint8Array(FOUNDATION << 6);
  readonly height: Uint8Array = new Uint8Array(FOUNDATION);
  /** Each pile's top card, or `NO_CARD`. */
  readonly top: Uint8Array = new Uint8Array(FOUNDATION);
  readonly faceDown: Uint8Array = new Uint8Array(FOUNDATION);
  /** The rank on top of each suit's foundation. */
  readonly foundations: Uint8Array = new Uint8Array(4);
  /** Each card's pile, and its index there. */
  readonly pile: Uint8Array = new Uint8Array(NO_CARD);
  readonly index: Uint8Array = new Uint8Array(NO_CARD);
  /** How many redeals have been made. */
  redeals: number = 0;
  /** What `unmake` needs for each step that `play` made. */
  private readonly trail: number[] = [];

  constructor(rules: Rules, position: Position) {
    this.rules = rules;
    this.tables = tablesOf(rules);
    this.columns = rules.columns.length;
    this.load(position);
  }

  /** Empties every pile but the foundations, for `put` to fill. */
  clear(): void {
    this.trail.length = 0;
    this.height.fill(0);
    this.faceDown.fill(0);
    this.top.fill(NO_CARD);
    this.pile.fill(FOUNDATION);
  }

  /** Sets up a position. If the board holds `previous`, piles that the two share are left as they are. */
  load(position: Position, previous?: Position): void {
    const { columns, faceDown, waste, stock, cells, foundations } = position;
    if (!previous) this.clear();
    for (let column = 0; column < this.columns; column++) {
      this.faceDown[column] = faceDown[column];
      if (columns[column] !== previous?.columns[column]) this.refill(column, columns[column]);
    }
    if (waste !== previous?.waste) this.refill(WASTE, waste);
    if (stock !== previous?.stock) this.refill(STOCK, stock.toReversed());
    if (cells !== previous?.cells) cells?.forEach((card, cell) => this.refill(CELL + cell, card ? [card] : []));
    this.redeals = position.redeals ?? 0;
    this.foundations[0] = foundations.C;
    this.foundations[1] = foundations.D;
    this.foundations[2] = foundations.H;
    this.foundations[3] = foundations.S;
  }

  /** A pile's cards, from the bottom one up. */
  cardsIn(pile: PileCode): Card[] {
    const cards = new Array<Card>(this.height[pile]);
    for (let index = 0; index < cards.length; index++) cards[index] = DECK[this.cards[(pile << 6) | index]];
    return cards;
  }

  toPosition(): Position {
    const [C, D, H, S] = this.foundations;
    return {
      columns: this.rules.columns.map((_, column) => this.cardsIn(column)),
      stock: this.cardsIn(STOCK).reverse(),
      faceDown: this.rules.columns.map((_, column) => this.faceDown[column]),
      waste: this.cardsIn(WASTE),
      foundations: { C, D, H, S },
      ...(this.rules.cells > 0 && { cells: this.cells() }),
      ...(this.redeals > 0 && { redeals: this.redeals }),
    };
  }

  /** The fields of `position`, which the board holds, that a legal step changes. The board is left as it was. */
  effectsOf(step: Step, position: Position): Partial<Position> {
    const undo = this.make(step);
    const changed: { -readonly [Field in keyof Position]?: Position[Field] } = {};
    for (const pile of [stepTarget(undo), stepTarget(step)]) {
      const { foundations } = this;
      if (pile === FACE_UP) changed.faceDown = position.faceDown.map((_, column) => this.faceDown[column]);
      else if (pile === STOCK) changed.stock = this.cardsIn(pile).reverse();
      else if (pile === WASTE) changed.waste = this.cardsIn(pile);
      else if (pile >= CELL && pile < FOUNDATION) changed.cells = this.cells();
      else if (pile !== FOUNDATION)
        changed.columns = (changed.columns ?? position.columns).with(pile, this.cardsIn(pile));
      else changed.foundations = { C: foundations[0], D: foundations[1], H: foundations[2], S: foundations[3] };
    }
    if (step === REDEAL) changed.redeals = this.redeals;
    this.unmake(undo);
    return changed;
  }

  /** How many cards are on the foundations. */
  get home(): number {
    return this.foundations[0] + this.foundations[1] + this.foundations[2] + this.foundations[3];
  }

  get won(): boolean {
    return this.home === 52;
  }

  /** The first free cell, or -1. */
  freeCell(): PileCode {
    for (let cell = CELL; cell < CELL + this.rules.cells; cell++) if (this.height[cell] === 0) return cell;
    return -1;
  }

  /** Makes one legal step, and nothing that follows from it. Returns what `unmake` needs. */
  make(step: Step): number {
    if (step === DRAW) {
      const count = Math.min(this.rules.drawCount, this.height[STOCK]);
      this.turnOver(STOCK, WASTE, count);
      return stepOf(count, STOCK);
    }
    if (step === REDEAL) {
      this.turnOver(WASTE, STOCK, this.height[WASTE]);
      this.redeals++;
      return stepOf(NO_CARD, WASTE);
    }
    const card = stepCard(step);
    const to = stepTarget(step);
    const from = this.pile[card];
    if (to === FACE_UP) this.faceDown[from]--;
    else this.carry(card, to === CELL ? this.freeCell() : to);
    return stepOf(card, to === FACE_UP ? FACE_UP : from);
  }

  /** `undo` holds a card and where it came from or, for a draw, how many cards came from the stock. */
  unmake(undo: number): void {
    const card = stepCard(undo);
    const back = stepTarget(undo);
    if (back === FACE_UP) this.faceDown[this.pile[card]]++;
    else if (back === STOCK) this.turnOver(WASTE, STOCK, card);
    else if (card !== NO_CARD) this.carry(card, back);
    else {
      this.turnOver(STOCK, WASTE, this.height[STOCK]);
      this.redeals--;
    }
  }

  /** The next step that the rules make by themselves: a card turning up or a forced ace. */
  forcedStep(): Step {
    const { forcedAces } = this.rules;
    const { faceDown, height, top } = this;
    const { sources } = this.tables;
    // The columns come first, and only they have face-down cards.
    for (let at = 0, end = forcedAces ? sources.length : this.columns; at < end; at++) {
      const pile = sources[at];
      if (faceDown[pile] > 0 && faceDown[pile] === height[pile]) return stepOf(top[pile], FACE_UP);
      if (forcedAces && rankAt(top[pile]) === 1) return stepOf(top[pile], FOUNDATION);
    }
    return NO_STEP;
  }

  /** Makes every forced step. */
  settle(): void {
    for (let step = this.forcedStep(); step !== NO_STEP; step = this.forcedStep()) this.trail.push(this.make(step));
  }

  /** Makes a legal move and settles. Returns a mark for `takeBack`. */
  play(step: Step): number {
    const mark = this.trail.length;
    this.trail.push(this.make(step));
    this.settle();
    return mark;
  }

  /** Returns to just before the `play` that gave this mark. */
  takeBack(mark: number): void {
    while (this.trail.length > mark) this.unmake(this.trail.pop() as number);
  }

  private cells(): (Card | null)[] {
    return Array.from({ length: this.rules.cells }, (_, cell) => DECK[this.top[CELL + cell]] ?? null);
  }

  /** Moves cards from the top of one pile to another, one by one. */
  private turnOver(from: PileCode, to: PileCode, count: number): void {
    for (let left = count; left > 0; left--) this.carry(this.top[from], to);
  }

  /** Replaces a pile's cards. Those that it held are home, unless another pile claims them. */
  private refill(pile: PileCode, cards: readonly Card[]): void {
    for (let index = 0; index < this.height[pile]; index++) {
      const card = this.cards[(pile << 6) | index];
      if (this.pile[card] === pile) this.pile[card] = FOUNDATION;
    }
    this.height[pile] = 0;
    this.top[pile] = NO_CARD;
    for (let index = 0; index < cards.length; index++) this.put(encodeCard(cards[index]), pile);
  }

  /** Moves a card and whatever lies on it. */
  private carry(card: CardCode, to: PileCode): void {
    const from = this.pile[card];
    if (from === FOUNDATION) {
      this.foundations[suitAt(card)]--;
      this.put(card, to);
      return;
    }
    const start = (from << 6) | this.index[card];
    const end = (from << 6) | this.height[from];
    this.height[from] = start & 63;
    this.top[from] = start & 63 ? this.cards[start - 1] : NO_CARD;
    if (to === FOUNDATION) {
      this.foundations[suitAt(card)]++;
      this.pile[card] = FOUNDATION;
    } else {
      for (let at = start; at < end; at++) this.put(this.cards[at], to);
    }
  }

  /** Lays a card on a pile, whatever the rules say. */
  put(card: CardCode, to: PileCode): void {
    const index = this.height[to]++;
    this.cards[(to << 6) | index] = card;
    this.top[to] = card;
    this.pile[card] = to;
    this.index[card] = index;
  }
}
