import type { PileId, PileView } from '@patience/rules';
import type { Controller } from './controller.svelte.js';
import { slotOf, type Layout, type Point } from './layout.js';
import type { Placement } from './placement.js';
import type { Selection } from './selection.js';

interface Geometry {
  readonly layout: Layout;
  readonly placements: readonly Placement[];
}

/** The table is one tab stop. This keeps the place of its focus, and acts on the keys. */
export class Keyboard {
  #place: { readonly pile: PileId; readonly depth: number } = $state.raw({ pile: '1', depth: 0 });

  readonly #controller: Controller;
  readonly #geometry: Geometry;

  constructor(controller: Controller, geometry: Geometry) {
    this.#controller = controller;
    this.#geometry = geometry;
  }

  get selection(): Selection {
    const { piles } = this.#controller.table;
    const pile = piles.find(({ id }) => id === this.#place.pile) ?? piles[0];
    return { pile, card: pile.cards.at(-1 - this.#place.depth) ?? pile.cards.at(-1) };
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
    const stops = this.#asSeen(controller.targets.length > 0 ? controller.targets : piles);
    const at = stops.findIndex(({ id }) => id === selection.pile.id);
    const named = piles.find(({ target }) => target === (key === '0' ? '10' : key));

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

  /** Piles are listed in reading order, except where the stock has gone to the bottom of the table. */
  #asSeen(piles: readonly PileView[]): readonly PileView[] {
    const { layout } = this.#geometry;
    if (!layout.footer) return piles;
    const place = ({ id }: PileView): Point => slotOf(layout, id);
    return piles.toSorted((a, b) => place(a).y - place(b).y || place(a).x - place(b).x);
  }

  #activate(choosing: boolean): void {
    const [controller, selection] = [this.#controller, this.selection];
    if (controller.held) controller.put(controller.held, selection.pile);
    else if (choosing && selection.card) controller.pickUp(selection.card);
    else controller.tap(selection);
    // A free cell takes any card, so it is the last place to suggest.
    const target = controller.targets.find(({ kind }) => kind !== 'cell') ?? controller.targets.at(0);
    if (target) this.goTo({ pile: target });
  }

  #putBack(): void {
    const { held: card, table } = this.#controller;
    const pile = card && table.piles.find(({ cards }) => cards.includes(card));
    if (!pile) return;
    this.#controller.put(card);
    this.goTo({ pile, card });
  }

  /** Moves along a column or the fanned waste, and off its end to the nearest pile in the other row. */
  #moveVertically(step: 1 | -1): void {
    if (this.#controller.held) return;
    const { pile, card } = this.selection;
    const inColumn = pile.kind === 'column';
    const { layout, placements } = this.#geometry;
    const next = card && pile.cards[pile.cards.indexOf(card) - step];
    if (placements.some(({ key, showing }) => key === next && showing > 0)) return this.goTo({ pile, card: next });
    const towardsRow = layout.footer ? -1 : 1;
    if (inColumn !== (step === towardsRow)) return;
    const from = slotOf(layout, pile.id);
    const distance = ({ id }: PileView): number =>
      Math.hypot(slotOf(layout, id).x - from.x, slotOf(layout, id).y - from.y);
    const row = this.#controller.table.piles.filter(({ kind }) => (kind === 'column') !== inColumn);
    this.goTo({ pile: row.sort((a, b) => distance(a) - distance(b))[0] });
  }
}
