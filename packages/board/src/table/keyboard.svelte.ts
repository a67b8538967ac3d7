import type { PileId, PileView, PlacedCard } from '@patience/rules';
import type { Controller } from './controller.svelte.js';
import { slotOf, type Point } from './layout.js';
import { accepts, isCovered, pileOfKind, selectionIn, spotOf, type Selection } from './selection.js';

const inTableau = ({ kind }: PileView): boolean => kind === 'column' || kind === 'place';

/** The table is one tab stop. This keeps the place of its focus, and acts on the keys. */
export class Keyboard {
  #place: { readonly pile?: PileId; readonly depth: number } = $state.raw({ depth: 0 });

  constructor(private readonly controller: Controller) {}

  /** When a picture's card leaves, the focus goes to the nearest that is free. */
  get selection(): Selection {
    const { table, open } = this.controller;
    const last = table.piles.find(({ id }) => id === this.#place.pile);
    const stays = last && (last.cards.length > 0 || open.includes(last));
    const pile = stays ? last : (this.#nearest(open.filter(inTableau), last) ?? table.piles[0]);
    const selection = selectionIn(pile, pile.cards.length - 1 - this.#place.depth);
    return selection.card ? selection : selectionIn(pile);
  }

  goTo(selection: Selection): void {
    const { id, cards } = selection.pile;
    this.#place = { pile: id, depth: selection.card ? cards.length - 1 - selection.index : 0 };
  }

  /** Follows a change of position: focus stays with its pile, on whichever card is now on top. */
  positionChanged(): void {
    if (this.#place.depth > 0) this.#place = { pile: this.#place.pile, depth: 0 };
  }

  /** Acts on a key, and says whether it was one of the table's. */
  press(key: string, repeated: boolean): boolean {
    const { controller, selection } = this;
    const { piles } = controller.table;
    const moving = controller.held ?? selection;
    const stops = this.#stops(selection.pile);
    const at = stops.findIndex(({ id }) => id === selection.pile.id);
    const stock = pileOfKind(piles, 'stock');
    // A letter stands for any pile of its kind. A picture's places have numbers that no player sees.
    const named = piles.filter(
      ({ at, target }) => !at && target?.replace(/(\D)\d+/, '$1') === (key === '0' ? '10' : key),
    );

    if (key === 'arrowright') this.goTo({ pile: stops[(at + 1) % stops.length] });
    else if (key === 'arrowleft') this.goTo({ pile: stops[(at < 1 ? stops.length : at) - 1] });
    else if (key === 'arrowup') this.#moveVertically(1);
    else if (key === 'arrowdown') this.#moveVertically(-1);
    else if (key === 'home') this.goTo({ pile: stops[0] });
    else if (key === 'end') this.goTo({ pile: stops[stops.length - 1] });
    // A key that is held down must not run through the stock.
    else if (repeated) return named.length > 0 || ['enter', ' ', 'd'].includes(key);
    else if (key === 'enter' || key === ' ') this.#activate(key === ' ');
    else if (key === 'escape' && controller.held) this.#putBack(controller.held);
    else if (key === 'd' && stock) {
      controller.tap({ pile: stock });
      this.goTo({ pile: pileOfKind(piles, 'waste') ?? selection.pile });
    } else if (named.length > 0) {
      if (moving.card)
        controller.put(moving, named.find((pile) => accepts(pile, moving, controller.table.legal)) ?? named[0]);
    } else return false;
    return true;
  }

  /** The piles that the left and right arrows go round. From a covered card of a picture, they read along its row. */
  #stops(from: PileView): readonly PileView[] {
    const { targets, open, table } = this.controller;
    if (targets.length === 0 && isCovered(from, table.piles)) {
      return table.piles.filter(({ at, cards }) => at?.[1] === from.at?.[1] && cards.length > 0);
    }
    // Piles go in reading order, except where the stock is at the bottom. A picture's free cards count as one row.
    const stops = targets.length > 0 ? targets : open;
    const place = ({ id }: PileView): Point => slotOf(table.layout, id);
    const tableau = stops.filter(inTableau).sort((a, b) => place(a).x - place(b).x);
    const others = stops.filter((pile) => !inTableau(pile));
    if (!table.layout.footer) return [...others, ...tableau];
    return [...tableau, ...others.sort((a, b) => place(a).y - place(b).y || place(a).x - place(b).x)];
  }

  /** The pile nearest to `from`, or the first if there is no `from`. */
  #nearest(piles: readonly PileView[], from: PileView | undefined): PileView | undefined {
    const place = ({ id }: PileView): Point => slotOf(this.controller.table.layout, id);
    const distance = (pile: PileView): number =>
      from ? Math.hypot(place(pile).x - place(from).x, place(pile).y - place(from).y) : 0;
    return piles.toSorted((a, b) => distance(a) - distance(b)).at(0);
  }

  #activate(choosing: boolean): void {
    const { controller, selection } = this;
    if (controller.held) controller.put(controller.held, selection.pile);
    else if (choosing && selection.card) controller.pickUp(selection);
    else controller.tap(selection);
    // A free cell takes any card, so it is the last place to suggest.
    const target = controller.targets.find(({ kind }) => kind !== 'cell') ?? controller.targets.at(0);
    if (target) this.goTo({ pile: target });
  }

  #putBack(held: PlacedCard): void {
    this.controller.put(held);
    this.goTo(held);
  }

  /** Moves along a column, the fanned waste or a picture's rows, and off the end to the nearest pile in the other row. */
  #moveVertically(step: 1 | -1): void {
    const { held, open, table } = this.controller;
    if (held) return;
    const { selection } = this;
    const { pile } = selection;
    const { layout, placements } = table;
    const next = selection.card && selectionIn(pile, selection.index - step);
    if (next && placements.some(({ spot, showing }) => spot === spotOf(next) && showing > 0)) return this.goTo(next);
    const row = pile.at?.[1] ?? NaN;
    const nextRow = table.piles.filter(({ at, cards }) => at?.[1] === row - step && cards.length > 0);
    const crosses = inTableau(pile) === (step === (layout.footer ? -1 : 1));
    const otherRow = crosses ? open.filter((each) => inTableau(each) !== inTableau(pile)) : [];
    const to = this.#nearest(nextRow, pile) ?? this.#nearest(otherRow, pile);
    if (to) this.goTo({ pile: to });
  }
}
