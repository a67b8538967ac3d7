import type { PileId, PileView } from '@patience/rules';
import type { Controller } from './controller.svelte.js';
import { slotOf, type Layout } from './layout.js';
import type { Selection } from './selection.js';

/** The table is one tab stop. This keeps the place of its focus, and acts on the keys. */
export class Keyboard {
  #place: { readonly pile: PileId; readonly depth: number } = $state.raw({ pile: '1', depth: 0 });

  readonly #controller: Controller;
  readonly #geometry: { readonly layout: Layout };

  constructor(controller: Controller, geometry: { readonly layout: Layout }) {
    this.#controller = controller;
    this.#geometry = geometry;
  }

  get selection(): Selection {
    const { piles } = this.#controller.table;
    const pile = piles.find(({ id }) => id === this.#place.pile) ?? piles[0];
    const depth = pile.kind === 'column' ? this.#place.depth : 0;
    return { pile, card: pile.cards.at(-1 - depth) ?? pile.cards.at(-1) };
  }

  goTo({ pile, card }: Selection): void {
    this.#place = { pile: pile.id, depth: card ? pile.cards.length - 1 - pile.cards.indexOf(card) : 0 };
  }

  /** Follows a change of position: focus stays with its pile, on whichever card is now on top. */
  positionChanged(): void {
    this.#place = { pile: this.#place.pile, depth: 0 };
  }

  /** Acts on a key, and says whether it was one of the table's. */
  press(key: string, repeated: boolean): boolean {
    const [controller, selection] = [this.#controller, this.selection];
    const { piles } = controller.table;
    const card = controller.held ?? selection.card;
    const stops = controller.targets.length > 0 ? controller.targets : piles;
    const at = stops.findIndex(({ id }) => id === selection.pile.id);
    const named = piles.find(({ id, suit }) => (suit ? key === 'f' : id === (key === '0' ? '10' : key)));

    if (key === 'arrowright') this.goTo({ pile: stops[(at + 1) % stops.length] });
    else if (key === 'arrowleft') this.goTo({ pile: stops[(at < 1 ? stops.length : at) - 1] });
    else if (key === 'arrowup') this.#moveVertically(1);
    else if (key === 'arrowdown') this.#moveVertically(-1);
    else if (key === 'home') this.goTo({ pile: stops[0] });
    else if (key === 'end') this.goTo({ pile: stops[stops.length - 1] });
    // A key that is held down must not run through the stock.
    else if (repeated) return named !== undefined || ['enter', ' ', 'd'].includes(key);
    else if (key === 'enter' || key === ' ') this.#activate(key === ' ');
    else if (key === 'escape' && controller.held) this.#putBack();
    else if (key === 'd' && piles[0].kind === 'stock') {
      controller.tap({ pile: piles[0] });
      this.goTo({ pile: piles[1] });
    } else if (named) {
      if (card) controller.put(card, named);
    } else return false;
    return true;
  }

  #activate(choosing: boolean): void {
    const [controller, selection] = [this.#controller, this.selection];
    if (controller.held) controller.put(controller.held, selection.pile);
    else if (choosing && selection.card) controller.pickUp(selection.card);
    else controller.tap(selection);
    const [target] = controller.targets;
    if (target) this.goTo({ pile: target });
  }

  #putBack(): void {
    const { held: card, table } = this.#controller;
    const pile = card && table.piles.find(({ cards }) => cards.includes(card));
    if (!pile) return;
    this.#controller.put(card);
    this.goTo({ pile, card });
  }

  /** Moves along a column, and off its end to the nearest pile in the other row. */
  #moveVertically(step: 1 | -1): void {
    if (this.#controller.held) return;
    const { pile, card } = this.selection;
    const inColumn = pile.kind === 'column';
    const next = inColumn && card ? pile.cards[pile.cards.indexOf(card) - step] : undefined;
    if (next) return this.goTo({ pile, card: next });
    if (inColumn !== step > 0) return;
    const x = ({ id }: PileView): number => slotOf(this.#geometry.layout, id).x;
    const row = this.#controller.table.piles.filter(({ kind }) => (kind === 'column') !== inColumn);
    this.goTo({ pile: row.sort((a, b) => Math.abs(x(a) - x(pile)) - Math.abs(x(b) - x(pile)))[0] });
  }
}
