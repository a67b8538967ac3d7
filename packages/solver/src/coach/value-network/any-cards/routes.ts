import { NO_CARD, type Board, type CardCode } from '@patience/rules/kernel';
import { MAX_CHOICES, listChoices, makeChoice, type Pairing } from '../../../models/builders/any-cards/choices.js';
import { Deadlock } from '../../../models/builders/any-cards/deadlock.js';
import { Tableau } from '../../../models/builders/any-cards/tableau.js';
import type { RelativeMove } from '../../../models/builders/relative-move.js';
import type { VerifiedLine } from '../../../models/builders/verified-line.js';
import { BestFirstSearch } from '../../../search/best-first.js';
import type { Model } from '../../../search/model.js';

/** A way to turn up a card, and the tableau's state just before the player sees that card. */
export interface Route {
  readonly from: Routes;
  readonly choices: readonly RelativeMove[];
  readonly state: Int32Array;
}

/** Until it has found a route, the search goes on to this many positions. */
const POSITIONS_TO_FIND: number = 20_000;
const BYTES: number = 2 ** 24;
const search: BestFirstSearch = new BestFirstSearch();

/** Finds the ways from one position to its next face-down card, shortest first. It reads no such card. */
export class Routes implements Model {
  readonly tableau: Tableau;
  readonly state: Int32Array;
  readonly keyWidth: number = 4;
  /** For each card, 1 if it is face down at the start. */
  readonly unseen: Uint8Array = new Uint8Array(NO_CARD + 1);
  readonly deadlock: Deadlock;
  private readonly start: Int32Array;
  private readonly hidden: number;
  private readonly choices: Int32Array = new Int32Array(MAX_CHOICES);
  private pairing: Pairing = 'first';
  private found: Route[] = [];

  constructor(board: Board) {
    const tableau = (this.tableau = new Tableau(board));
    const unseen: CardCode[] = [];
    for (let card = 0; card < NO_CARD; card++) if (tableau.isFaceDown(card)) unseen.push(card);
    for (const card of unseen) this.unseen[card] = 1;
    this.deadlock = new Deadlock(tableau, unseen);
    this.state = tableau.state;
    this.start = tableau.state.slice();
    this.hidden = tableau.hidden;
  }

  /** The routes among about this many of the nearest positions. */
  within(positions: number, pairing: Pairing = 'first'): Route[] {
    this.pairing = pairing;
    this.found = [];
    search.start(this, BYTES);
    while (search.status === 'open' && search.table.size < (this.found.length > 0 ? positions : POSITIONS_TO_FIND)) {
      search.step(this);
    }
    return this.found;
  }

  /** Whether it is proved that no card can ever be turned up. */
  areNone(): boolean {
    return this.within(0, 'loose').length === 0 && search.status === 'exhausted';
  }

  /** Plays a route as ordinary moves. */
  play({ choices }: Route, line: VerifiedLine): void {
    this.goToStart();
    for (const choice of choices) {
      makeChoice(this.tableau, choice, 'first');
      this.tableau.settle(this.hidden);
    }
    this.tableau.playOn(line);
  }

  begin(): void {
    this.goToStart();
    this.offer([], 0);
  }

  expand(): void {
    const { tableau, choices, pairing } = this;
    const line = search.line();
    tableau.unpack();
    for (let at = 0, end = listChoices(tableau, pairing, choices); at < end; at++) {
      if (makeChoice(tableau, choices[at], pairing)) this.offer([...line, choices[at]], choices[at]);
      tableau.takeBack();
    }
  }

  private goToStart(): void {
    this.state.set(this.start);
    this.tableau.unpack();
    this.tableau.settle(this.hidden);
  }

  private offer(choices: readonly RelativeMove[], last: RelativeMove): void {
    const { tableau } = this;
    tableau.settle(this.hidden);
    if (!search.offer(tableau.pack(false), last)) return;
    if (tableau.hidden < this.hidden) this.found.push({ from: this, choices, state: this.state.slice() });
    else search.enqueue(choices.length);
  }
}
