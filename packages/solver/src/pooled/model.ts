import type { Position, Rules } from '@patience/rules';
import { Board, type Step } from '@patience/rules/kernel';
import { Deadlines } from '../chains/deadlines.js';
import { ALL_HOME, Foundations, HOME_CARDS, NEXT, RETURNABLE, SAFE } from '../chains/foundations.js';
import { CARD_AT, NO_SPOT, lowestBit, type Spot } from '../chains/spots.js';
import { Script } from '../script.js';
import type { Frontier } from '../search/frontier.js';
import type { Model } from '../search/model.js';
import { Ordering } from './ordering.js';
import { HEADS, LOOSE, Pool } from './pool.js';
import { spellDraw, spellHome, spellPlace } from './spelling.js';
import { Talon } from '../chains/talon.js';

/** A choice is a spot, one of these, and above them how far it draws. */
const PLACE: number = 0 << 6;
const SEND_HOME: number = 1 << 6;
const WORRY_BACK: number = 2 << 6;
const DRAW_ONLY: number = 4 << 6;
const DRAWS: number = 9;

const WIDTH: number = 5;

/** The game on a `Pool` and a `Talon`. It is exact. */
export class PooledModel implements Model {
  readonly state: Int32Array = new Int32Array(WIDTH);
  readonly keyWidth: number = WIDTH;
  private readonly first: Int32Array = new Int32Array(WIDTH);
  private readonly base: Int32Array = new Int32Array(WIDTH);
  private readonly pool: Pool;
  private readonly talon: Talon;
  private readonly foundations: Foundations;
  private readonly deadlines: Deadlines;
  private readonly ordering: Ordering;
  private readonly lastResort: boolean;
  /** Set while a win is being spelled out. */
  private script: Script | undefined = undefined;

  constructor(rules: Rules, position: Position) {
    const board = new Board(rules, position);
    this.pool = new Pool(board);
    this.talon = new Talon(board);
    this.foundations = Foundations.of(board.tables);
    this.deadlines = new Deadlines(this.talon, this.pool.columns);
    this.ordering = new Ordering(this.pool, this.talon, this.foundations);
    this.lastResort = rules.draw === 'last-resort';
    this.pack(this.first);
  }

  begin(frontier: Frontier): void {
    this.unpack(this.first);
    this.offer(frontier, 0);
  }

  expand(frontier: Frontier): void {
    const { base, pool, talon, deadlines, state } = this;
    for (let word = 0; word < WIDTH; word++) base[word] = state[word];
    this.unpack(base);
    const { rows } = this.foundations;
    const row = this.foundations.rowFor(pool.heights);
    const waste0 = deadlines.drawnIn(0, talon.drawn) & ~(base[LOOSE] | rows[row + HOME_CARDS]);
    const waste1 = deadlines.drawnIn(1, talon.drawn) & ~(base[LOOSE + 1] | rows[row + HOME_CARDS + 1]);
    if (deadlines.of(waste0, waste1, talon.drawn - 1) < talon.drawn) return;

    const hasSpace = pool.spaces() > 0;
    const welcome0 = hasSpace ? -1 : pool.welcome(0);
    const welcome1 = hasSpace ? -1 : pool.welcome(1);
    this.playTalon(frontier, row, waste0, waste1, welcome0, welcome1);
    for (let chain = 0; chain < 2; chain++) {
      this.unpack(base);
      const welcome = chain ? welcome1 : welcome0;
      const homing = rows[row + NEXT + chain] & pool.showing(chain) & (hasSpace ? -1 : pool.bare(chain));
      this.followEach(frontier, homing, (chain << 5) | SEND_HOME);
      this.followEach(frontier, base[HEADS + chain] & welcome, (chain << 5) | PLACE);
      this.followEach(frontier, rows[row + RETURNABLE + chain] & welcome, (chain << 5) | WORRY_BACK);
    }
  }

  spell(choices: readonly number[], board: Board): Step[] {
    const script = (this.script = new Script(board));
    this.unpack(this.first);
    this.sweep();
    for (const choice of choices) {
      this.choose(choice);
      this.sweep();
    }
    this.script = undefined;
    return script.steps;
  }

  /**
   * Follows the plays of the waste's top card and of the stock. A draw at will changes nothing in the columns, so it
   * can always wait for the play of the card that it leads to, and is no step of its own. A last-resort draw is one.
   */
  private playTalon(
    frontier: Frontier,
    row: number,
    waste0: number,
    waste1: number,
    welcome0: number,
    welcome1: number,
  ): void {
    const { rows } = this.foundations;
    const { spots, drawn } = this.talon;
    const top = this.talon.wasteTop(~waste0, ~waste1);
    if (this.lastResort && drawn < spots.length) {
      const allowed = this.pool.mayDraw(top < 0 ? NO_SPOT : spots[top], rows[row + NEXT], rows[row + NEXT + 1]);
      if (allowed) this.follow(frontier, DRAW_ONLY | ((drawn + 1) << DRAWS));
    }
    const end = this.lastResort ? drawn : spots.length;
    for (let at = top < 0 ? drawn : top; at < end; at = Math.max(at + 1, drawn)) {
      if (at >= drawn && this.deadlines.of(waste0, waste1, at - 1) <= at) return;
      const spot = spots[at];
      const bit = 1 << spot;
      const choice = spot | ((at + 1) << DRAWS);
      if (rows[row + NEXT + (spot >> 5)] & bit) this.follow(frontier, choice | SEND_HOME);
      // A safe card is never drawn past.
      if (rows[row + SAFE + (spot >> 5)] & bit) return;
      if ((spot >> 5 ? welcome1 : welcome0) & bit) this.follow(frontier, choice | PLACE);
      if (spot >> 5) waste1 |= bit;
      else waste0 |= bit;
    }
  }

  private followEach(frontier: Frontier, cards: number, choice: number): void {
    for (let left = cards; left !== 0; left &= left - 1) this.follow(frontier, choice | lowestBit(left));
  }

  private follow(frontier: Frontier, choice: number): void {
    this.unpack(this.base);
    this.choose(choice);
    this.offer(frontier, choice);
  }

  private offer(frontier: Frontier, choice: number): void {
    this.sweep();
    this.pack(this.state);
    if (!frontier.offer(this.state, choice)) return;
    if (this.pool.heights === ALL_HOME) frontier.win();
    else frontier.enqueue(this.ordering.cost(frontier));
  }

  private choose(choice: number): void {
    const spot = choice & 63;
    this.talon.drawn = Math.max(this.talon.drawn, choice >> DRAWS);
    if (choice & DRAW_ONLY) return this.script && spellDraw(this.script);
    if (choice & SEND_HOME) return this.sendHome(spot);
    if (choice & WORRY_BACK) this.pool.worryBack(spot);
    else this.pool.place(spot);
    if (this.script) spellPlace(this.script, CARD_AT[spot]);
  }

  private sendHome(spot: Spot): void {
    this.pool.sendHome(spot);
    if (this.script) spellHome(this.script, CARD_AT[spot]);
  }

  /** Sends every safe card home. */
  private sweep(): void {
    const { pool, talon, foundations } = this;
    const { rows } = foundations;
    for (;;) {
      const row = foundations.rowFor(pool.heights);
      let safe0 = rows[row + SAFE] & pool.showing(0);
      let safe1 = rows[row + SAFE + 1] & pool.showing(1);
      if (safe0 !== 0 && (safe0 &= pool.bare(0)) !== 0) this.sendHome(lowestBit(safe0));
      else if (safe1 !== 0 && (safe1 &= pool.bare(1)) !== 0) this.sendHome(32 | lowestBit(safe1));
      else {
        const { cards } = pool;
        const top = talon.wasteTop(
          cards[LOOSE] | rows[row + HOME_CARDS],
          cards[LOOSE + 1] | rows[row + HOME_CARDS + 1],
        );
        if (top < 0 || (rows[row + SAFE + (talon.spots[top] >> 5)] & (1 << talon.spots[top])) === 0) return;
        this.sendHome(talon.spots[top]);
      }
    }
  }

  private pack(words: Int32Array): void {
    const { cards, heights } = this.pool;
    for (let word = 0; word < 4; word++) words[word] = cards[word];
    words[4] = heights | (this.talon.drawn << 16);
  }

  private unpack(words: Int32Array): void {
    const { cards } = this.pool;
    for (let word = 0; word < 4; word++) cards[word] = words[word];
    this.pool.heights = words[4] & 0xffff;
    this.talon.drawn = words[4] >> 16;
  }
}
