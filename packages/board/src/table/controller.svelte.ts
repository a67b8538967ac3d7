import { bestMoves, cardName, moveOnto, movesOf, suitOf } from '@patience/rules';
import type { Card, Move, PileView, Rules, View } from '@patience/rules';
import { describeChoice } from './narration.js';
import { accepts, type Selection } from './selection.js';

/** What the controller reads from the table, and reports to it. */
export interface TableState {
  readonly view: View;
  readonly legal: readonly Move[];
  readonly rules: Rules | undefined;
  readonly piles: readonly PileView[];
  /** Unknown without the rules, and in a game that never has a redeal. */
  readonly redealsLeft: number | undefined;
  /** Tries a move. A move to a cell goes to `pile` if that is a free one. */
  attempt(move: Move, pile?: PileView): void;
  stuck(card: Card): void;
  say(words: string): void;
}

/** Turns what a player points at into moves, the same way for pointer, keyboard and screen reader. */
export class Controller {
  /** The card picked up and not yet put down. Those on it in a column come with it. */
  held: Card | undefined = $state();

  constructor(readonly table: TableState) {}

  /** The piles on which the held card may go. */
  get targets(): PileView[] {
    const { held, table } = this;
    if (!held) return [];
    return table.piles.filter((pile) => accepts(pile, held, table.legal) && (!pile.suit || pile.suit === suitOf(held)));
  }

  /** Draws, sends a card to its best place, offers a choice of places, or takes the choice. */
  tap({ pile, card }: Selection): void {
    const { view, legal, rules } = this.table;
    if (this.held && !this.#selectsAnother({ pile, card })) return this.put(this.held, pile);
    this.held = undefined;
    if (pile.kind === 'stock') return this.turnStock();
    if (!card) return;
    const best = bestMoves(view, legal, card, rules);
    // A stray tap on a foundation must not pull a card down, so that always takes a second one.
    if (best.length === 1 && pile.kind !== 'foundation') this.table.attempt(best[0]);
    else this.pickUp(card);
  }

  /** Draws, or turns the waste over once the stock is empty. */
  turnStock(): void {
    this.table.attempt(this.table.legal.includes('redeal') ? 'redeal' : 'draw');
  }

  /** Whether a tap too many on the stock would cost nothing: its cards come round again, and no redeal is used up. */
  get canSkimStock(): boolean {
    const { redealsLeft = 0, view } = this.table;
    return redealsLeft === Infinity || (redealsLeft > 0 && view.stock > 0);
  }

  pickUp(card: Card): void {
    this.held = card;
    if (this.targets.length > 0) return this.table.say(describeChoice(card, this.targets));
    this.held = undefined;
    this.table.say(`${cardName(card)} has nowhere to go.`);
    this.table.stuck(card);
  }

  /** Tries a card on a pile, legal or not. On its own pile, or on none, it is just let go. */
  put(card: Card, pile?: PileView): void {
    this.held = undefined;
    const move = pile && !pile.cards.includes(card) && moveOnto(card, pile);
    if (move) this.table.attempt(move, pile);
    else this.table.say(`${cardName(card)} put back.`);
  }

  /** Whether a tap away from the lit piles is plainly about something other than the held card. */
  #selectsAnother({ pile, card }: Selection): boolean {
    if (card === this.held || this.targets.some(({ id }) => id === pile.id)) return false;
    return pile.kind === 'stock' || (card !== undefined && !pile.suit && movesOf(this.table.legal, card).length > 0);
  }
}
