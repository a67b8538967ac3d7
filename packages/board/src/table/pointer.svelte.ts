import type { PlacedCard } from '@patience/rules';
import { dropTarget, selectionAt } from './hit-test.js';
import { repeats } from './double-tap.js';
import type { Controller } from './controller.svelte.js';
import type { Layout, Point } from './layout.js';
import { isCovered, pileOfKind, sizeOf, spotOf, stillLies, type Selection } from './selection.js';
import type { Placement } from './placement.js';

/** A press must travel this far, in pixels, to lift a card, and this far to be no longer a tap. */
const LIFT_AT: number = 4;
const TAP_WITHIN: number = 12;
/** Two taps in one place within this time are a double tap. */
const DOUBLE_TAP_MS: number = 320;
/** The same on the stock, which players tap five times a second on purpose. */
const DOUBLE_DRAW_MS: number = 150;

interface Geometry {
  readonly layout: Layout;
  readonly placements: readonly Placement[];
}

interface Press {
  readonly pointerId: number;
  readonly start: Point;
  readonly selection: Selection | undefined;
  readonly heldBefore: PlacedCard | undefined;
  farthest: number;
  /** A press that is up waits for its click; one that is done ignores it. */
  stage: 'down' | 'up' | 'done';
}

type TableEvent<Kind> = Kind & { readonly currentTarget: HTMLElement };

/** Mouse, pen and touch. A finger's tap counts as it lifts, since browsers withhold the click after a quick drag. */
export class Pointer {
  /** How far the held cards have been dragged from their place. */
  offset: Point | undefined = $state.raw();
  /** The card last dragged. It stays above the others while it glides home. */
  dragged: PlacedCard | undefined = $state.raw();

  readonly #controller: Controller;
  readonly #geometry: Geometry;
  #press: Press | undefined;
  #lastTap: MouseEvent | undefined;

  constructor(controller: Controller, geometry: Geometry) {
    this.#controller = controller;
    this.#geometry = geometry;
  }

  down(event: TableEvent<PointerEvent>): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const start = { x: event.clientX, y: event.clientY };
    const { layout, placements } = this.#geometry;
    const { table, open } = this.#controller;
    const selection = selectionAt(
      { x: start.x - left, y: start.y - top },
      { piles: table.piles, open },
      placements,
      layout,
    );
    this.#press = {
      pointerId: event.pointerId,
      start,
      selection,
      heldBefore: this.#controller.held,
      farthest: 0,
      stage: 'down',
    };
  }

  move(event: TableEvent<PointerEvent>): void {
    const press = this.#press;
    if (press?.stage !== 'down' || press.pointerId !== event.pointerId || event.buttons === 0 || !press.selection?.card)
      return;
    // A covered card would be pulled through those on it.
    if (isCovered(press.selection.pile, this.#controller.table.piles)) return;
    const offset = { x: event.clientX - press.start.x, y: event.clientY - press.start.y };
    press.farthest = Math.max(press.farthest, Math.hypot(offset.x, offset.y));
    if (press.farthest < LIFT_AT) return;
    if (!this.offset) event.currentTarget.setPointerCapture(event.pointerId);
    this.#controller.held = this.dragged = press.selection;
    this.offset = offset;
  }

  up(event: PointerEvent): void {
    const [press, offset, controller] = [this.#press, this.offset, this.#controller];
    if (press?.pointerId !== event.pointerId || press.stage !== 'down') return;
    press.stage = 'done';
    this.offset = undefined;
    if (offset) controller.held = press.heldBefore;
    if (offset && press.farthest >= TAP_WITHIN) this.#drop(press.selection, offset);
    else if (event.pointerType === 'touch') this.#tap(event, press.selection);
    else press.stage = 'up';
  }

  /** Lets go of everything without a move. */
  cancel(): void {
    if (this.#press) this.#press.stage = 'done';
    this.offset = this.#controller.held = undefined;
  }

  /** Follows a change of position. A drag goes on unless its card has been taken from under it. */
  positionChanged(): void {
    const selection = this.#press?.selection;
    if (selection?.card && this.offset && stillLies(selection, this.#controller.table.piles)) return;
    if (this.offset) this.cancel();
    this.#controller.held = this.dragged = undefined;
  }

  /** A click that no press began, as from a screen reader, is about the element that it names. */
  click(event: MouseEvent, named: Selection | undefined): void {
    const press = event.detail > 0 ? this.#press : undefined;
    this.#press = undefined;
    if (press?.stage !== 'done') this.#tap(event, press?.selection ?? named);
  }

  /** A double tap is one tap: it never plays the card beneath as well, makes a choice or loses a stock card. */
  #tap(event: MouseEvent, selection: Selection | undefined): void {
    const { piles } = this.#controller.table;
    // A tap that deals a row, or may pair the stock's card, is not one that players make in a rush.
    const onStock = selection?.pile.kind === 'stock' && !selection.card && pileOfKind(piles, 'waste');
    const within = onStock && sizeOf(pileOfKind(piles, 'stock')) > 0 ? DOUBLE_DRAW_MS : DOUBLE_TAP_MS;
    const harmless = onStock && this.#controller.canSkimStock;
    if (!harmless && repeats(this.#lastTap, event, within)) return;
    this.#lastTap = event;
    if (selection) this.#controller.tap(selection);
    else if (this.#controller.held) this.#controller.put(this.#controller.held);
  }

  #drop(placed: Selection | undefined, offset: Point): void {
    this.#lastTap = undefined;
    const { layout, placements } = this.#geometry;
    const place = placed && placements.find(({ spot }) => spot === spotOf(placed));
    if (!placed?.card || !place) return;
    this.#controller.held = placed;
    const { table, open } = this.#controller;
    const centre = { x: place.x + offset.x + layout.card.width / 2, y: place.y + offset.y + layout.card.height / 2 };
    this.#controller.put(placed, dropTarget(centre, placed, table.legal, open, layout));
  }
}
