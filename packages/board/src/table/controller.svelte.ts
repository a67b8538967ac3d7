import { cardName, moveOnto, movesAt, suitOf, type Move, type PileView, type PlacedCard } from '@patience/rules';
import { describeChoice } from './labels.js';
import type { Layout } from './layout.js';
import type { Placement } from './placement.js';
import { accepts, isCovered, spotOf, type Selection } from './selection.js';

/** What the controller, the pointer and the keyboard read from the table, and report to it. */
export interface TableState {
  readonly legal: readonly Move[];
  readonly piles: readonly PileView[];
  readonly layout: Layout;
  readonly placements: readonly Placement[];
  /** Unknown without the rules, and in a game that never has a redeal. */
  readonly redealsLeft: number | undefined;
  bestMoves(placed: PlacedCard): readonly Move[];
  /** Tries a move. A move to a cell goes to `pile` if that is a free one. */
  attempt(move: Move, pile?: PileView): void;
  stuck(placed: PlacedCard): void;
  say(words: string): void;
}

/** Turns what a player points at into moves, the same way for pointer, keyboard and screen reader. */
export class Controller {
  /** The card picked up and not yet put down. Those on it in a column come with it. */
  held: PlacedCard | undefined = $state.raw();

  constructor(private readonly currentTable: () => TableState) {}

  get table(): TableState {
    return this.currentTable();
  }

  /** The piles on which the held card may go. */
  get targets(): PileView[] {
    const { held, table } = this;
    if (!held) return [];
    return table.piles.filter(
      (pile) => accepts(pile, held, table.legal) && (!pile.suit || pile.suit === suitOf(held.card)),
    );
  }

  /** The piles that are in play. Of a picture, they are the places whose card is free, or that take the held card. */
  get open(): PileView[] {
    const { targets, table } = this;
    const isFree = (pile: PileView): boolean => pile.cards.length > 0 && !isCovered(pile, table.piles);
    return table.piles.filter((pile) => !pile.at || isFree(pile) || targets.includes(pile));
  }

  /** Draws, sends a card to its best place, offers a choice of places, or takes the choice. */
  tap(selection: Selection): void {
    const { pile, card } = selection;
    if (this.held && !this.#selectsAnother(selection, this.held)) return this.put(this.held, pile);
    this.held = undefined;
    const best = card ? this.table.bestMoves(selection) : [];
    // A face-up card on the stock is played if it can be, and otherwise drawn.
    if (pile.kind === 'stock' && best.length === 0) return this.turnStock();
    // A stray tap on a foundation must not pull a card down, so that always takes a second one.
    if (best.length === 1 && pile.kind !== 'foundation') this.table.attempt(best[0]);
    else if (card) this.pickUp(selection);
  }

  /** Draws, or turns the waste over once the stock is empty. */
  turnStock(): void {
    this.table.attempt(this.table.legal.includes('redeal') ? 'redeal' : 'draw');
  }

  pickUp(placed: PlacedCard): void {
    this.held = placed;
    if (this.targets.length > 0) return this.table.say(describeChoice(placed.card, this.targets));
    this.held = undefined;
    this.table.say(`${cardName(placed.card)} has nowhere to go.`);
    this.table.stuck(placed);
  }

  /** Tries a card on a pile, legal or not. On its own pile, or on none, it is just let go. */
  put(placed: PlacedCard, pile?: PileView): void {
    const { card, pile: from } = placed;
    this.held = undefined;
    if (from.kind === 'stock' && pile?.kind === 'waste' && !accepts(pile, placed, this.table.legal))
      return this.turnStock();
    const move = pile && pile.id !== from.id && moveOnto(card, pile, from);
    if (move) this.table.attempt(move, pile);
    else this.table.say(`${cardName(card)} put back.`);
  }

  /** Whether a tap away from the lit piles is plainly about something other than the held card. */
  #selectsAnother(selection: Selection, held: PlacedCard): boolean {
    const { pile, card } = selection;
    if (!card) return pile.kind === 'stock';
    if (spotOf(selection) === spotOf(held) || this.targets.some(({ id }) => id === pile.id)) return false;
    return pile.kind === 'stock' || (pile.kind !== 'foundation' && movesAt(selection, this.table.legal).length > 0);
  }
}
