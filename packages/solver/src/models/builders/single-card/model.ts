import type { Board } from '@patience/rules/kernel';
import { columnCosts } from '../bitsets/column-cost.js';
import { Columns } from '../bitsets/columns.js';
import { ALL_HOME, Foundations, NEXT, RETURNABLE, SAFE, heightsOn } from '../bitsets/foundations.js';
import * as sets from '../bitsets/card-sets.js';
import type { CardBit } from '../bitsets/card-sets.js';
import type { BestFirstSearch } from '../../../search/best-first.js';
import type { GameModel } from '../model.js';
import type { VerifiedLine } from '../verified-line.js';
import { KEY_WIDTH, type Chain } from './chain.js';
import { MoveRecorder } from './expand-to-moves.js';
import { WEIGHTS, costOf } from './ordering.js';
import { Tableau } from './tableau.js';

const { firstOfBoth, lowestBit, withTwins } = sets;

/** A move is a `CardBit` and one of these. A choice is one move, or two with the first in the higher bits. */
const SEND_HOME: number = 1 << 6;
const BUILD: number = 2 << 6;
const TO_SPACE: number = 3 << 6;
const EXPOSE: number = 4 << 6;
const NORMALISE: number = 5 << 6;
const KIND: number = 7 << 6;
/** Marks a move that only prepares another, and that normalising would undo. */
const PREPARING: number = 8 << 6;
const MOVE_BITS: number = 10;

/** The bits of a choice above its two moves count the moves between columns since the first position. */
const SPENT: number = 2 * MOVE_BITS;

/**
 * The cards whose moves may have to follow the lift of a card. A move of its parents, twin or children may need it.
 * A move further down may pin a child that has shifted back onto it, so that it could not be lifted afterwards.
 */
function familyOf(card: CardBit, { pairing }: Chain): number {
  let family = (0b111111 << (card & 30)) >> 2;
  const open = firstOfBoth(pairing);
  for (let pair = (card & 30) - 2; pair > 0 && open & (1 << pair); pair -= 2) family |= 3 << (pair - 2);
  return family & ~(1 << card);
}

/**
 * The game on a `Tableau`, in which a move that can be undone is made only for the sake of one that needs it.
 *
 * Lifting a card from its parent into a space, shifting it to the other parent, and worrying a card back can all be
 * undone, so they only *prepare* another move. `normalise` undoes them afterwards. That loses nothing, because
 * preparations can reverse each of its steps. So any win can be played as rounds of: the preparations that one move
 * needs, that move, normalising. No other preparation has to be tried.
 *
 *     K♦ 9♠ 8♥     prepare: 8♥ to the space
 *     T♥           move: 9♠ onto T♥, which uncovers K♦ for good
 *     (space)      normalise: 8♥ back onto 9♠
 */
export class SingleCardModel implements GameModel {
  readonly state: Int32Array = new Int32Array(KEY_WIDTH + 4);
  readonly keyWidth: number = KEY_WIDTH;
  readonly hasOptions: boolean = true;
  readonly nodeCost: number = 1;
  readonly weights: Record<string, number> = WEIGHTS;
  movePenalty: number = 0;
  private readonly columnCosts: Int32Array;
  private readonly first: Tableau;
  /** The state being expanded, the same with one card lifted, and the state after a choice. */
  private readonly base: Tableau;
  private readonly lifted: Tableau;
  private readonly next: Tableau;
  private readonly foundations: Foundations;
  private readonly worryBack: boolean;

  constructor(board: Board) {
    const columns = new Columns(board);
    this.columnCosts = columnCosts(columns, WEIGHTS);
    [this.first, this.base, this.lifted, this.next] = [0, 1, 2, 3].map(() => new Tableau(columns));
    this.first.deal(heightsOn(board));
    this.foundations = Foundations.of(board.tables);
    this.worryBack = board.rules.worryBack;
  }

  begin(search: BestFirstSearch): void {
    this.follow(search, this.first, NORMALISE);
  }

  expand(search: BestFirstSearch, postponed: boolean): void {
    const { base } = this;
    const choice = search.lastChoice;
    base.unpack(this.state, (choice & PREPARING) === 0);
    base.moves = choice >> SPENT;
    if (postponed) return this.prepare(search);
    const { spaces } = base;
    for (let index = 0; index < 2; index++) {
      const chain = base.chain(index);
      this.followMoves(search, base, index, -1, 0);
      if (spaces === 0) continue;
      this.followEach(search, base, chain.heads & chain.exposable() & ~chain.buildable(), (index << 5) | TO_SPACE);
    }
    if (spaces > 0 || this.worryBack) search.postpone(spaces > 1 ? WEIGHTS.prepareWithSpaces : WEIGHTS.prepare);
  }

  expandToMoves(choices: readonly number[], line: VerifiedLine): void {
    const { next } = this;
    const recorder = (next.recorder = new MoveRecorder());
    next.copy(this.first);
    for (const choice of [NORMALISE, ...choices]) {
      if ((choice >> MOVE_BITS) & KIND) this.make(next, choice >> MOVE_BITS);
      this.make(next, choice);
      next.unpack(next.pack(this.state), (choice & PREPARING) === 0);
    }
    next.recorder = undefined;
    recorder.play(line);
  }

  /** Follows every preparation. */
  private prepare(search: BestFirstSearch): void {
    const { base } = this;
    if (this.worryBack) this.worry(search, base, 0);
    for (let index = 0; index < 2 && base.spaces > 0; index++) {
      const chain = base.chain(index);
      for (let left = chain.onParent & chain.exposable(); left !== 0; left &= left - 1) {
        const lift = (index << 5) | lowestBit(left) | TO_SPACE | PREPARING;
        if (base.spaces > 1) this.follow(search, base, lift);
        else this.useLastSpace(search, lift, chain.pairing);
      }
    }
  }

  /**
   * Lifts a card into the last space, and follows only what that prepares: a move of its family, a pairing that
   * opens, or a card worried back. Any other move could as well be made first.
   */
  private useLastSpace(search: BestFirstSearch, lift: number, pairing: number): void {
    const { lifted } = this;
    const card = lift & 63;
    const before = lift << MOVE_BITS;
    lifted.copy(this.base);
    this.make(lifted, lift);
    const chain = lifted.chain(card >> 5);
    this.followMoves(search, lifted, card >> 5, familyOf(card, chain), before);
    if (chain.pairing & ~pairing) this.follow(search, lifted, before | NORMALISE);
    if (this.worryBack) this.worry(search, lifted, before);
  }

  /** Follows the moves of some cards of a chain that need no space. */
  private followMoves(search: BestFirstSearch, from: Tableau, index: number, cards: number, before: number): void {
    const { foundations } = this;
    const chain = from.chain(index);
    const { onParent, pairing } = chain;
    const exposable = chain.exposable() & cards;
    const buildable = exposable & chain.buildable();
    const next = exposable & foundations.rows[foundations.rowFor(from.heights) + NEXT + index];
    const move = before | (index << 5);
    this.followEach(search, from, next, move | SEND_HOME);
    this.followEach(search, from, buildable & ~onParent, move | BUILD);
    // After a preparation, a shift may be one more, which normalising would cut short.
    const shift = from.changed === 0 ? EXPOSE : EXPOSE | PREPARING;
    this.followEach(search, from, buildable & onParent & withTwins(~pairing), move | shift);
  }

  /** Follows each card that is worth worrying back. */
  private worry(search: BestFirstSearch, from: Tableau, before: number): void {
    const { rows } = this.foundations;
    const row = this.foundations.rowFor(from.heights);
    for (let index = 0; index < 2; index++) {
      const cards = rows[row + RETURNABLE + index];
      const buildable = from.chain(index).buildable();
      const move = before | (index << 5) | PREPARING;
      this.followEach(search, from, cards & buildable, move | BUILD);
      if (from.spaces > 0) this.followEach(search, from, cards & ~buildable, move | TO_SPACE);
    }
  }

  private followEach(search: BestFirstSearch, from: Tableau, cards: number, choice: number): void {
    for (let left = cards; left !== 0; left &= left - 1) this.follow(search, from, choice | lowestBit(left));
  }

  private follow(search: BestFirstSearch, from: Tableau, choice: number): void {
    const { next } = this;
    next.copy(from);
    this.make(next, choice);
    if (!search.offer(next.pack(this.state), choice | (next.moves << SPENT))) return;
    if (next.heights === ALL_HOME) search.win();
    else search.enqueue(costOf(next, this.columnCosts, search) + next.moves * this.movePenalty);
  }

  private make(tableau: Tableau, move: number): void {
    const card = move & 63;
    const kind = move & KIND;
    const chain = tableau.chain(card >> 5);
    if (kind === SEND_HOME) tableau.sendHome(card, chain);
    else if (kind === BUILD) tableau.build(card, chain);
    else if (kind === TO_SPACE) tableau.toSpace(card, chain);
    else if (kind === EXPOSE) tableau.expose(card, chain);
    tableau.changed |= 1 << (card >> 5);
    if (move & PREPARING) tableau.openPairings(chain);
    else this.normalise(tableau);
  }

  /** Undoes all preparation: sends safe cards home (with worry-back, any loose card), and empties what columns it can. */
  private normalise(tableau: Tableau): void {
    const { foundations } = this;
    const { rows } = foundations;
    while (tableau.changed !== 0) {
      const index = ~tableau.changed & 1;
      const chain = tableau.chain(index);
      const free = tableau.openPairings(chain);
      const row = foundations.rowFor(tableau.heights) + index;
      const wanted = rows[row + SAFE] | (this.worryBack ? rows[row + NEXT] & ~chain.heads : 0);
      const homing = free & wanted;
      const building = free & chain.onTable & chain.buildable();
      if (homing) tableau.sendHome((index << 5) | lowestBit(homing), chain);
      else if (building) tableau.build((index << 5) | lowestBit(building), chain);
      else tableau.changed ^= 1 << index;
    }
  }
}
