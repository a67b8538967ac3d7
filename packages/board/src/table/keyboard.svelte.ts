import type { Hand } from './hand.svelte.js';
import { slotOf, type Layout } from './layout.js';
import { exposedCards, type Pile, type PileId, type Spot } from './piles.js';

/** The table is one tab stop. This keeps the place of its focus, and acts on the keys. */
export class Keyboard {
  #place: { readonly pile: PileId; readonly depth: number } = $state.raw({ pile: '1', depth: 0 });

  readonly #hand: Hand;
  readonly #scene: { readonly layout: Layout };

  constructor(hand: Hand, scene: { readonly layout: Layout }) {
    this.#hand = hand;
    this.#scene = scene;
  }

  get spot(): Spot {
    const { piles } = this.#hand.seat;
    const pile = piles.find(({ id }) => id === this.#place.pile) ?? piles[0];
    const cards = exposedCards(pile);
    return { pile, card: cards.at(-1 - this.#place.depth) ?? cards.at(-1) };
  }

  goTo({ pile, card }: Pick<Spot, 'pile'> & Partial<Spot>): void {
    this.#place = { pile: pile.id, depth: card ? pile.cards.length - 1 - pile.cards.indexOf(card) : 0 };
  }

  /** Follows a change of position: focus stays with its pile, on whichever card is now on top. */
  settle(): void {
    this.#place = { pile: this.#place.pile, depth: 0 };
  }

  /** Acts on a key, and says whether it was one of the table's. */
  press(key: string, repeated: boolean): boolean {
    const [hand, spot] = [this.#hand, this.spot];
    const { piles } = hand.seat;
    const card = hand.held ?? spot.card;
    const round = hand.targets.length > 0 ? hand.targets : piles;
    const at = round.findIndex(({ id }) => id === spot.pile.id);
    const named = piles.find(({ id, suit }) => (suit ? key === 'f' : id === (key === '0' ? '10' : key)));

    if (key === 'arrowright') this.goTo({ pile: round[(at + 1) % round.length] });
    else if (key === 'arrowleft') this.goTo({ pile: round[(at < 1 ? round.length : at) - 1] });
    else if (key === 'arrowup') this.#climb(1);
    else if (key === 'arrowdown') this.#climb(-1);
    else if (key === 'home') this.goTo({ pile: round[0] });
    else if (key === 'end') this.goTo({ pile: round[round.length - 1] });
    // A key that is held down must not run through the stock.
    else if (repeated) return named !== undefined || ['enter', ' ', 'd'].includes(key);
    else if (key === 'enter' || key === ' ') this.#activate(key === ' ');
    else if (key === 'escape' && hand.held) this.#putBack();
    else if (key === 'd' && piles[0].kind === 'stock') {
      hand.tap({ pile: piles[0], card: undefined });
      this.goTo({ pile: piles[1] });
    } else if (named) {
      if (card) hand.put(card, named);
    } else return false;
    return true;
  }

  #activate(choosing: boolean): void {
    const [hand, spot] = [this.#hand, this.spot];
    if (hand.held) hand.put(hand.held, spot.pile);
    else if (choosing && spot.card) hand.pickUp(spot.card);
    else hand.tap(spot);
    const [target] = hand.targets;
    if (target) this.goTo({ pile: target });
  }

  #putBack(): void {
    const { held: card, seat } = this.#hand;
    const pile = card && seat.piles.find(({ cards }) => cards.includes(card));
    if (!pile) return;
    this.#hand.put(card);
    this.goTo({ pile, card });
  }

  /** Moves along a column, and off its end to the nearest pile in the other row. */
  #climb(step: 1 | -1): void {
    if (this.#hand.held) return;
    const { pile, card } = this.spot;
    const inColumn = pile.kind === 'column';
    const next = inColumn && card ? pile.cards[pile.cards.indexOf(card) - step] : undefined;
    if (next) return this.goTo({ pile, card: next });
    if (inColumn !== step > 0) return;
    const x = ({ id }: Pile): number => slotOf(this.#scene.layout, id).x;
    const row = this.#hand.seat.piles.filter(({ kind }) => (kind === 'column') !== inColumn);
    this.goTo({ pile: row.sort((a, b) => Math.abs(x(a) - x(pile)) - Math.abs(x(b) - x(pile)))[0] });
  }
}
