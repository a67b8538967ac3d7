import type { Position, Rules } from '@patience/rules';
import { Board, type Step } from '@patience/rules/kernel';
import { burdenOf } from '../chains/burden.js';
import { Columns } from '../chains/columns.js';
import { ALL_HOME, Foundations, HOME_CARDS, NEXT, RETURNABLE, SAFE, heightsOn } from '../chains/foundations.js';
import * as spots from '../chains/spots.js';
import type { Spot } from '../chains/spots.js';
import type { Frontier } from '../search/frontier.js';
import type { Model } from '../search/model.js';
import type { Chain } from './chain.js';
import { Diary } from './diary.js';
import { WEIGHTS, costOf } from './ordering.js';
import { KEY_WIDTH, WIDTH, pack, unpack } from './packing.js';
import { spellOut } from './spelling.js';
import { Tableau } from './tableau.js';

const { firstOfBoth, lowestBit, withTwins } = spots;

/** A move is a spot and one of these. A choice is one move, or two with the first in the higher bits. */
const SEND_HOME: number = 1 << 6;
const BUILD: number = 2 << 6;
const TO_SPACE: number = 3 << 6;
const EXPOSE: number = 4 << 6;
const TIDY: number = 5 << 6;
/** For a card whose trade is open: `SEND_HOME` takes it from the table, and this from the parent. */
const HOME_FROM_PARENT: number = 6 << 6;
const KIND: number = 7 << 6;
/** Marks a move that only prepares another, and that tidying would undo. */
const PREPARING: number = 8 << 6;
const MOVE_BITS: number = 10;

/** Above both, a choice counts the moves between columns since the first position. */
const SPENT: number = 2 * MOVE_BITS;

/** The cards worth lifting from a parent to a space. Of twins that are both free, the first stands for either. */
function liftable(chain: Chain): number {
  const cards = (chain.onParent | chain.tradable) & chain.exposable();
  return cards & ~(firstOfBoth(cards & chain.bothFree) << 1);
}

/**
 * The cards whose moves may have to follow the lift of a card. A move of its parents, twin or children may need it.
 * A move further down may pin a child that has shifted back onto it, so that it could not be lifted afterwards.
 */
function familyOf(spot: Spot, { pairing, tradable }: Chain): number {
  let family = (0b111111 << (spot & 30)) >> 2;
  const open = firstOfBoth(pairing);
  for (let pair = (spot & 30) - 2; pair > 0 && open & (1 << pair); pair -= 2) family |= 3 << (pair - 2);
  // If the twins can trade places, the lifted card may be the one that stays on the parent.
  return family & ~((1 << spot) & ~tradable);
}

/**
 * The game on a `Tableau`. It is exact.
 *
 * Lifting a card from its parent into a space, shifting it to the other parent, and worrying a card back can be undone,
 * and only *prepare* another move. `tidy` undoes them after that move, which loses nothing, as preparations alone can
 * reverse each of its steps. So a win can always be told as: the preparations that a move needs, the move, tidying;
 * and other preparations need not be tried.
 */
export class SingleModel implements Model {
  readonly state: Int32Array = new Int32Array(WIDTH);
  readonly keyWidth: number = KEY_WIDTH;
  private readonly first: Tableau;
  /** The state being expanded, the same with one card lifted, and the state after a choice. */
  private readonly base: Tableau;
  private readonly lifted: Tableau;
  private readonly next: Tableau;
  private readonly foundations: Foundations;
  private readonly worryBack: boolean;

  constructor(
    rules: Rules,
    position: Position,
    /** What each move so far adds to a state's cost. More finds shorter wins, and takes longer. */
    private readonly thrift: number = 0,
  ) {
    const board = new Board(rules, position);
    const columns = new Columns(board);
    const burdens = burdenOf(columns, WEIGHTS);
    this.first = new Tableau(columns, burdens);
    this.base = new Tableau(columns, burdens);
    this.lifted = new Tableau(columns, burdens);
    this.next = new Tableau(columns, burdens);
    this.first.deal(heightsOn(board));
    this.foundations = Foundations.of(board.tables);
    this.worryBack = rules.worryBack;
  }

  begin(frontier: Frontier): void {
    this.follow(frontier, this.first, TIDY);
  }

  expand(frontier: Frontier, postponed: boolean): void {
    const { base } = this;
    const choice = frontier.lastChoice;
    unpack(base, this.state);
    base.moves = choice >> SPENT;
    base.survey((choice & PREPARING) === 0);
    if (postponed) return this.prepare(frontier);
    const { spaces } = base;
    const row = this.foundations.rowFor(base.heights);
    for (let index = 0; index < 2; index++) {
      const chain = base.chain(index);
      this.progress(frontier, base, index, -1, 0);
      if (spaces === 0) continue;
      const exposable = chain.exposable();
      const welcome = chain.welcome();
      const movable = this.foundations.rows[row + NEXT + index] | (welcome & (~chain.onParent | chain.tradable));
      const hindered = chain.showing() & ~exposable & movable;
      this.followEach(frontier, base, chain.heads & exposable & ~welcome, (index << 5) | TO_SPACE);
      for (let left = liftable(chain) & (withTwins(hindered) >> 2); left !== 0; left &= left - 1) {
        this.progress(frontier, this.lifted, index, hindered, this.lift((index << 5) | lowestBit(left)));
      }
    }
    if (spaces > 0 || this.worryBack) frontier.postpone(spaces > 1 ? WEIGHTS.prepareWithSpaces : WEIGHTS.prepare);
  }

  spell(choices: readonly number[], board: Board): Step[] {
    const { next } = this;
    const diary = (next.diary = new Diary());
    next.copy(this.first);
    for (const choice of [TIDY, ...choices]) {
      if ((choice >> MOVE_BITS) & KIND) this.make(next, choice >> MOVE_BITS);
      this.make(next, choice);
      next.survey((choice & PREPARING) === 0);
    }
    next.diary = undefined;
    return spellOut(diary.entries, board);
  }

  /** Follows every preparation. `expand` has tried the likeliest: one lift that lets a parent move on. */
  private prepare(frontier: Frontier): void {
    const { base } = this;
    if (this.worryBack) this.worry(frontier, base, 0);
    for (let index = 0; index < 2 && base.spaces > 0; index++) {
      const chain = base.chain(index);
      for (let left = liftable(chain); left !== 0; left &= left - 1) {
        const spot = (index << 5) | lowestBit(left);
        if (base.spaces > 1) this.follow(frontier, base, spot | TO_SPACE | PREPARING);
        else this.useLastSpace(frontier, spot, chain.pairing);
      }
    }
  }

  /**
   * Lifts a card into the last space, and follows only what that prepares: a move in its `family`, a pairing that
   * opens, or a card worried back. Any other move could as well be made first.
   */
  private useLastSpace(frontier: Frontier, spot: Spot, pairing: number): void {
    const { lifted } = this;
    const before = this.lift(spot);
    const chain = lifted.chain(spot >> 5);
    this.progress(frontier, lifted, spot >> 5, familyOf(spot, chain), before);
    if (chain.pairing & ~pairing) this.follow(frontier, lifted, before | TIDY);
    if (this.worryBack) this.worry(frontier, lifted, before);
  }

  /** Puts `base` in `lifted`, with a card lifted to a space. Returns the first move of a choice. */
  private lift(spot: Spot): number {
    const move = spot | TO_SPACE | PREPARING;
    this.lifted.copy(this.base);
    this.make(this.lifted, move);
    return move << MOVE_BITS;
  }

  /** Follows the moves of some cards of a chain that need no space. */
  private progress(frontier: Frontier, from: Tableau, index: number, cards: number, before: number): void {
    const { foundations } = this;
    const chain = from.chain(index);
    const { onParent, pairing, tradable } = chain;
    const exposable = chain.exposable() & cards;
    const welcome = exposable & chain.welcome();
    const next = exposable & foundations.rows[foundations.rowFor(from.heights) + NEXT + index];
    const move = before | (index << 5);
    this.followEach(frontier, from, next, move | SEND_HOME);
    this.followEach(frontier, from, next & tradable, move | HOME_FROM_PARENT);
    this.followEach(frontier, from, welcome & (~onParent | tradable), move | BUILD);
    // After a preparation, a shift may be one more, which tidying would cut short.
    const shift = from.untidy === 0 ? EXPOSE : EXPOSE | PREPARING;
    this.followEach(frontier, from, welcome & (onParent | tradable) & withTwins(~pairing), move | shift);
  }

  /**
   * Follows the cards worth worrying back. What they prepare is the move of some other card onto one of them, so that
   * card has a parent at home, and is lower than all of them. Lifts can come first, so it is exposable already.
   */
  private worry(frontier: Frontier, from: Tableau, before: number): void {
    const { rows } = this.foundations;
    const row = this.foundations.rowFor(from.heights);
    if ((rows[row + RETURNABLE] | rows[row + RETURNABLE + 1]) === 0) return;
    const orphans =
      (from.even.exposable() & (withTwins(rows[row + HOME_CARDS]) >> 2)) |
      (from.odd.exposable() & (withTwins(rows[row + HOME_CARDS + 1]) >> 2));
    if (orphans === 0) return;
    const higher = -4 << (lowestBit(orphans) & 30);
    for (let index = 0; index < 2; index++) {
      const cards = rows[row + RETURNABLE + index] & higher;
      const welcome = from.chain(index).welcome();
      const move = before | (index << 5) | PREPARING;
      this.followEach(frontier, from, cards & welcome, move | BUILD);
      if (from.spaces > 0) this.followEach(frontier, from, cards & ~welcome, move | TO_SPACE);
    }
  }

  private followEach(frontier: Frontier, from: Tableau, cards: number, choice: number): void {
    for (let left = cards; left !== 0; left &= left - 1) this.follow(frontier, from, choice | lowestBit(left));
  }

  private follow(frontier: Frontier, from: Tableau, choice: number): void {
    const { next } = this;
    next.copy(from);
    this.make(next, choice);
    pack(next, this.state);
    if (!frontier.offer(this.state, choice | (next.moves << SPENT))) return;
    if (next.heights === ALL_HOME) frontier.win();
    else frontier.enqueue(costOf(next, this.foundations, frontier) + next.moves * this.thrift);
  }

  private make(tableau: Tableau, move: number): void {
    const spot = move & 63;
    const kind = move & KIND;
    const chain = tableau.chain(spot >> 5);
    if (kind === EXPOSE || kind === HOME_FROM_PARENT) tableau.claim(spot, chain, chain.onTable);
    if (kind === SEND_HOME || kind === HOME_FROM_PARENT) tableau.sendHome(spot, chain);
    else if (kind === BUILD) tableau.build(spot, chain);
    else if (kind === TO_SPACE) tableau.toSpace(spot, chain);
    else if (kind === EXPOSE) tableau.expose(spot, chain);
    tableau.untidy |= 1 << (spot >> 5);
    if (move & PREPARING) tableau.loosen(chain);
    else this.tidy(tableau);
  }

  /** Sends safe cards home, and makes the moves that can be undone: out of spaces and, with worry-back, home. */
  private tidy(tableau: Tableau): void {
    const { foundations } = this;
    const { rows } = foundations;
    while (tableau.untidy !== 0) {
      const index = ~tableau.untidy & 1;
      const chain = tableau.chain(index);
      const free = tableau.loosen(chain);
      const row = foundations.rowFor(tableau.heights) + index;
      const wanted = rows[row + SAFE] | (this.worryBack ? rows[row + NEXT] & ~chain.heads : 0);
      // A child would pin the twin that stays, so it matters whether that one is left on the table or the parent.
      const homing = free & wanted & ~(chain.tradable & (withTwins(chain.onParent) << 2));
      const building = free & (chain.onTable | chain.tradable) & chain.welcome();
      if (homing) tableau.sendHome((index << 5) | lowestBit(homing), chain);
      else if (building) tableau.build((index << 5) | lowestBit(building), chain);
      else tableau.untidy ^= 1 << index;
    }
  }
}
