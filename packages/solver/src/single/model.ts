import type { Position, Rules } from '@patience/rules';
import { Board, type Step } from '@patience/rules/kernel';
import { ALL_HOME, Foundations, HOME_CARDS, NEXT, RETURNABLE, SAFE } from '../chains/foundations.js';
import { CHAIN, lowestBit, withTwins, type Spot } from '../chains/spots.js';
import type { Frontier } from '../search/frontier.js';
import type { Model } from '../search/model.js';
import { Ordering, WEIGHTS } from './ordering.js';
import { Diary } from './spelling.js';
import { HEADS, ON_PARENT, ON_TABLE, PAIRING, Tableau } from './tableau.js';

/** A move is a spot and one of these. A choice is one move, or two with the first in the higher bits. */
const SEND_HOME: number = 1 << 6;
const BUILD: number = 2 << 6;
const TO_SPACE: number = 3 << 6;
const EXPOSE: number = 4 << 6;
const TIDY: number = 5 << 6;
const KIND: number = 7 << 6;
/** Marks a move that only prepares another, and that tidying would undo. */
const PREPARING: number = 8 << 6;
const MOVE_BITS: number = 10;

/** Above both, a choice counts the moves between columns since the first position. */
const SPENT: number = 2 * MOVE_BITS;
const WIDTH: number = 6;

/**
 * The game on a `Tableau`. It is exact.
 *
 * Lifting a card from its parent into a space, and worrying a card back, can be undone, and only *prepare* another
 * move. `tidy` undoes them all after that move, which loses nothing, as they can be made again. So a win can always
 * be told as: the preparations that a move needs, the move, tidying; and other preparations need not be tried.
 */
export class SingleModel implements Model {
  readonly state: Int32Array = new Int32Array(WIDTH);
  readonly keyWidth: number = 4;
  private readonly first: Int32Array = new Int32Array(WIDTH);
  private readonly base: Int32Array = new Int32Array(WIDTH);
  private readonly lifted: Int32Array = new Int32Array(WIDTH);
  private readonly tableau: Tableau;
  private readonly foundations: Foundations;
  private readonly ordering: Ordering;
  private readonly worryBack: boolean;
  /** The moves between columns that led to `base`. */
  private spent: number = 0;

  constructor(
    rules: Rules,
    position: Position,
    /** What each move so far adds to a state's cost. More finds shorter wins, and takes longer. */
    private readonly thrift: number = 0,
  ) {
    const board = new Board(rules, position);
    this.tableau = new Tableau(board);
    this.foundations = Foundations.of(board.tables);
    this.ordering = new Ordering(this.tableau, this.foundations);
    this.worryBack = rules.worryBack;
    this.pack(this.first);
  }

  begin(frontier: Frontier): void {
    this.follow(frontier, this.first, TIDY);
  }

  expand(frontier: Frontier, postponed: boolean): void {
    const { base, state, tableau } = this;
    for (let word = 0; word < WIDTH; word++) base[word] = state[word];
    this.unpack(base);
    this.spent = frontier.lastChoice >> SPENT;
    const spaces = tableau.spaces();
    if (postponed) return this.prepare(frontier, spaces);
    const row = this.foundations.rowFor(tableau.heights);
    for (let chain = 0; chain < 2; chain++) {
      if (chain > 0) this.unpack(base);
      const exposable = tableau.exposable(chain);
      const welcome = tableau.welcome(chain);
      const onParent = tableau.cards[ON_PARENT + chain];
      const stranded = tableau.cards[HEADS + chain] & exposable & ~welcome;
      const movable = this.foundations.rows[row + NEXT + chain] | (welcome & ~onParent);
      const hindered = tableau.showing(chain) & ~exposable & movable;
      this.progress(frontier, base, chain, -1, 0);
      if (spaces === 0) continue;
      this.followEach(frontier, base, stranded, (chain << 5) | TO_SPACE);
      for (let left = onParent & exposable & (withTwins(hindered) >> 2); left !== 0; left &= left - 1) {
        this.progress(frontier, this.lifted, chain, hindered, this.lift((chain << 5) | lowestBit(left)));
      }
    }
    if (spaces > 0 || this.worryBack) frontier.postpone(spaces > 1 ? WEIGHTS.prepareWithSpaces : WEIGHTS.prepare);
  }

  spell(choices: readonly number[], board: Board): Step[] {
    const diary = (this.tableau.diary = new Diary());
    this.unpack(this.first);
    for (const choice of [TIDY, ...choices]) {
      if ((choice >> MOVE_BITS) & KIND) this.make(choice >> MOVE_BITS);
      this.make(choice);
    }
    this.tableau.diary = undefined;
    return diary.spell(board);
  }

  /** Follows every preparation. `expand` has tried the likeliest: one lift that lets a parent move on. */
  private prepare(frontier: Frontier, spaces: number): void {
    const { base, tableau } = this;
    if (this.worryBack) this.worry(frontier, base, spaces, 0);
    for (let chain = 0; chain < 2 && spaces > 0; chain++) {
      this.unpack(base);
      const pairing = tableau.cards[PAIRING + chain];
      for (let left = tableau.cards[ON_PARENT + chain] & tableau.exposable(chain); left !== 0; left &= left - 1) {
        const spot = (chain << 5) | lowestBit(left);
        if (spaces > 1) this.follow(frontier, base, spot | TO_SPACE | PREPARING);
        else this.useLastSpace(frontier, spot, pairing);
      }
    }
  }

  /**
   * Lifts a card into the last space, and follows only what that prepares: a move of its parent, its twin or a child,
   * a pairing that opens, or a card worried back. Any other move could have been made before the lift.
   */
  private useLastSpace(frontier: Frontier, spot: Spot, pairing: number): void {
    const { lifted, tableau } = this;
    const chain = spot >> 5;
    const before = this.lift(spot);
    const opened = tableau.cards[PAIRING + chain] & ~pairing;
    const family = ((0b111111 << (spot & 30)) >> 2) & ~(1 << spot);
    this.progress(frontier, lifted, chain, family, before);
    if (opened) this.follow(frontier, lifted, before | TIDY);
    if (this.worryBack) this.worry(frontier, lifted, 0, before);
  }

  /** Leaves `base` with a card lifted to a space in `lifted` and the tableau. Returns the first move of a choice. */
  private lift(spot: Spot): number {
    const move = spot | TO_SPACE | PREPARING;
    this.unpack(this.base);
    this.make(move);
    this.pack(this.lifted);
    return move << MOVE_BITS;
  }

  /** Follows the moves of these cards that need no space. The tableau holds `from`. */
  private progress(frontier: Frontier, from: Int32Array, chain: number, cards: number, before: number): void {
    const { tableau, foundations } = this;
    const exposable = tableau.exposable(chain) & cards;
    const onParent = tableau.cards[ON_PARENT + chain];
    const pairing = tableau.cards[PAIRING + chain];
    const welcome = exposable & tableau.welcome(chain);
    const next = exposable & foundations.rows[foundations.rowFor(tableau.heights) + NEXT + chain];
    const move = before | (chain << 5);
    this.followEach(frontier, from, next, move | SEND_HOME);
    this.followEach(frontier, from, welcome & ~onParent, move | BUILD);
    this.followEach(frontier, from, welcome & onParent & withTwins(~pairing), move | EXPOSE);
  }

  /**
   * Follows the cards worth worrying back. What they prepare is the move of some other card onto one of them, so that
   * card has a parent at home, and is lower than all of them. Lifts can come first, so it is exposable already.
   */
  private worry(frontier: Frontier, from: Int32Array, spaces: number, before: number): void {
    const { tableau } = this;
    const { rows } = this.foundations;
    this.unpack(from);
    const row = this.foundations.rowFor(tableau.heights);
    if ((rows[row + RETURNABLE] | rows[row + RETURNABLE + 1]) === 0) return;
    const orphans =
      (tableau.exposable(0) & (withTwins(rows[row + HOME_CARDS]) >> 2)) |
      (tableau.exposable(1) & (withTwins(rows[row + HOME_CARDS + 1]) >> 2));
    if (orphans === 0) return;
    const higher = -4 << (lowestBit(orphans) & 30);
    for (let chain = 0; chain < 2; chain++) {
      this.unpack(from);
      const cards = rows[row + RETURNABLE + chain] & higher;
      const welcome = tableau.welcome(chain);
      const move = before | (chain << 5) | PREPARING;
      this.followEach(frontier, from, cards & welcome, move | BUILD);
      if (spaces > 0) this.followEach(frontier, from, cards & ~welcome, move | TO_SPACE);
    }
  }

  private followEach(frontier: Frontier, from: Int32Array, cards: number, choice: number): void {
    for (let left = cards; left !== 0; left &= left - 1) this.follow(frontier, from, choice | lowestBit(left));
  }

  private follow(frontier: Frontier, from: Int32Array, choice: number): void {
    this.unpack(from);
    this.tableau.moves = this.spent + (choice >> MOVE_BITS ? 1 : 0);
    this.make(choice);
    this.pack(this.state);
    const { moves } = this.tableau;
    if (!frontier.offer(this.state, choice | (moves << SPENT))) return;
    if (this.tableau.heights === ALL_HOME) frontier.win();
    else frontier.enqueue(this.ordering.cost(frontier) + moves * this.thrift);
  }

  private make(move: number): void {
    const { tableau } = this;
    const spot = move & 63;
    const kind = move & KIND;
    if (kind === SEND_HOME) tableau.sendHome(spot);
    else if (kind === BUILD) tableau.build(spot);
    else if (kind === TO_SPACE) tableau.toSpace(spot);
    else if (kind === EXPOSE) tableau.expose(spot);
    if (move & PREPARING) tableau.loosen(spot >> 5);
    else this.tidy();
  }

  /** Sends safe cards home, and makes the moves that can be undone: out of spaces and, with worry-back, home. */
  private tidy(): void {
    const { tableau, foundations } = this;
    const { cards } = tableau;
    const { rows } = foundations;
    for (let chain = 0, still = 0; still < 2;) {
      const free = tableau.loosen(chain);
      const row = foundations.rowFor(tableau.heights);
      const homing =
        free & (rows[row + SAFE + chain] | (this.worryBack ? rows[row + NEXT + chain] & ~cards[HEADS + chain] : 0));
      const building = homing ? 0 : free & cards[ON_TABLE + chain] & tableau.welcome(chain);
      if (homing) tableau.sendHome((chain << 5) | lowestBit(homing));
      else if (building) tableau.build((chain << 5) | lowestBit(building));
      still = homing | building ? 0 : still + 1;
      if (still) chain ^= 1;
    }
  }

  /** A card that shows is a head, on the table, or (both bits) on a parent. The pairings are the options. */
  private pack(words: Int32Array): void {
    const { cards, heights } = this.tableau;
    words[0] = cards[HEADS] | cards[ON_PARENT] | ((heights & 15) << 26);
    words[1] = cards[HEADS + 1] | cards[ON_PARENT + 1] | ((heights & 0xf0) << 22);
    words[2] = cards[ON_TABLE] | cards[ON_PARENT] | ((heights & 0xf00) << 18);
    words[3] = cards[ON_TABLE + 1] | cards[ON_PARENT + 1] | ((heights & 0xf000) << 14);
    words[4] = cards[PAIRING];
    words[5] = cards[PAIRING + 1];
  }

  private unpack(words: Int32Array): void {
    const { cards } = this.tableau;
    for (let chain = 0; chain < 2; chain++) {
      cards[HEADS + chain] = words[chain] & ~words[2 + chain] & CHAIN;
      cards[ON_PARENT + chain] = words[chain] & words[2 + chain] & CHAIN;
      cards[ON_TABLE + chain] = words[2 + chain] & ~words[chain] & CHAIN;
      cards[PAIRING + chain] = words[4 + chain];
    }
    this.tableau.heights =
      (words[0] >> 26) | ((words[1] >> 26) << 4) | ((words[2] >> 26) << 8) | ((words[3] >> 26) << 12);
  }
}
