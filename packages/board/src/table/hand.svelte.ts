import { bestMoves, cardName, movesOf, type Card, type Move, type Rules, type View } from '@patience/rules';
import { describeChoice } from './narration.js';
import { endsOf, moveOnto, type Pile, type PileId, type Spot } from './piles.js';

/** What a hand needs of the table that it plays on. */
export interface Seat {
  readonly view: View;
  readonly legal: readonly Move[];
  readonly rules: Rules | undefined;
  readonly piles: readonly Pile[];
  attempt(move: Move): void;
  stuck(card: Card): void;
  say(words: string): void;
}

/** Turns what a player points at into moves, the same way for pointer, keyboard and screen reader. */
export class Hand {
  /** The card picked up and not yet put down. Those on it in a column come with it. */
  held: Card | undefined = $state();

  constructor(readonly seat: Seat) {}

  /** The piles on which the held card may go. */
  get targets(): Pile[] {
    const ids: PileId[] = this.held ? movesOf(this.seat.legal, this.held).map((move) => endsOf(move).target) : [];
    return this.seat.piles.filter(({ id }) => ids.includes(id));
  }

  /** Draws, sends a card to its best place, offers a choice of places, or takes the choice. */
  tap({ pile, card }: Spot): void {
    const { view, legal, rules } = this.seat;
    if (this.held && !this.#changesMind({ pile, card })) return this.put(this.held, pile);
    this.held = undefined;
    if (pile.kind === 'stock') return this.seat.attempt('draw');
    if (!card) return;
    const best = bestMoves(view, legal, card, rules);
    // A stray tap on a foundation must not pull a card down, so that always takes a second one.
    if (best.length === 1 && pile.kind !== 'foundation') this.seat.attempt(best[0]);
    else this.pickUp(card);
  }

  pickUp(card: Card): void {
    this.held = card;
    if (this.targets.length > 0) return this.seat.say(describeChoice(card, this.targets));
    this.held = undefined;
    this.seat.say(`${cardName(card)} has nowhere to go.`);
    this.seat.stuck(card);
  }

  /** Tries a card on a pile, legal or not. On its own pile, or on none, it is just let go. */
  put(card: Card, pile?: Pile): void {
    this.held = undefined;
    const move = pile && !pile.cards.includes(card) && moveOnto(card, pile);
    if (move) this.seat.attempt(move);
    else this.seat.say(`${cardName(card)} put back.`);
  }

  /** Whether a tap away from the lit piles is plainly about something other than the held card. */
  #changesMind({ pile, card }: Spot): boolean {
    if (card === this.held || this.targets.some(({ id }) => id === pile.id)) return false;
    return pile.kind === 'stock' || (card !== undefined && !pile.suit && movesOf(this.seat.legal, card).length > 0);
  }
}
