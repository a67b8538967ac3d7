import type { PlacedCard } from '@patience/rules';
import { dropTarget, selectionAt } from './hit-test.js';
import { repeats } from './double-tap.js';
import type { Controller } from './controller.svelte.js';
import type { Point } from './layout.js';
import { isCovered, pileOfKind, sizeOf, spotOf, stillLies, type Selection } from './selection.js';

/** A press must travel this far, in pixels, to lift a card, and this far to be no longer a tap. */
const LIFT_AT: number = 4;
const TAP_WITHIN: number = 12;
/** Two taps in one place within this time are a double tap. */
const DOUBLE_TAP_MS: number = 320;
/** The same on the stock, which players tap five times a second on purpose. */
const DOUBLE_DRAW_MS: number = 150;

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

  #press: Press | undefined;
  #lastTap: MouseEvent | undefined;

  constructor(private readonly controller: Controller) {}

  down(event: TableEvent<PointerEvent>): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const start = { x: event.clientX, y: event.clientY };
    const { table, open, held } = this.controller;
    const selection = selectionAt({ x: start.x - left, y: start.y - top }, table, open);
    this.#press = { pointerId: event.pointerId, start, selection, heldBefore: held, farthest: 0, stage: 'down' };
  }

  move(event: TableEvent<PointerEvent>): void {
    const press = this.#press;
    if (press?.stage !== 'down' || press.pointerId !== event.pointerId || event.buttons === 0 || !press.selection?.card)
      return;
    // A covered card would be pulled through those on it.
    if (isCovered(press.selection.pile, this.controller.table.piles)) return;
    const offset = { x: event.clientX - press.start.x, y: event.clientY - press.start.y };
    press.farthest = Math.max(press.farthest, Math.hypot(offset.x, offset.y));
    if (press.farthest < LIFT_AT) return;
    if (!this.offset) event.currentTarget.setPointerCapture(event.pointerId);
    this.controller.held = this.dragged = press.selection;
    this.offset = offset;
  }

  up(event: PointerEvent): void {
    const [press, offset, controller] = [this.#press, this.offset, this.controller];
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
    this.offset = this.controller.held = undefined;
  }

  /** Follows a change of position. A drag goes on unless its card has been taken from under it. */
  positionChanged(): void {
    const selection = this.#press?.selection;
    if (selection?.card && this.offset && stillLies(selection, this.controller.table.piles)) return;
    if (this.offset) this.cancel();
    this.controller.held = this.dragged = undefined;
  }

  /** A click that no press began, as from a screen reader, is about the element that it names. */
  click(event: MouseEvent, named: Selection | undefined): void {
    const press = event.detail > 0 ? this.#press : undefined;
    this.#press = undefined;
    if (press?.stage !== 'done') this.#tap(event, press?.selection ?? named);
  }

  /** A double tap is one tap: it never plays the card beneath as well, makes a choice or loses a stock card. */
  #tap(event: MouseEvent, selection: Selection | undefined): void {
    const { piles, redealsLeft = 0 } = this.controller.table;
    const hasCards = sizeOf(pileOfKind(piles, 'stock')) > 0;
    // A tap that deals a row, or may pair the stock's card, is not one that players make in a rush.
    const onStock = selection?.pile.kind === 'stock' && !selection.card && pileOfKind(piles, 'waste');
    const within = onStock && hasCards ? DOUBLE_DRAW_MS : DOUBLE_TAP_MS;
    // A tap too many costs nothing if the stock's cards come round again, and it uses up no redeal.
    const harmless = onStock && (redealsLeft === Infinity || (redealsLeft > 0 && hasCards));
    if (!harmless && repeats(this.#lastTap, event, within)) return;
    this.#lastTap = event;
    if (selection) this.controller.tap(selection);
    else if (this.controller.held) this.controller.put(this.controller.held);
  }

  #drop(placed: Selection | undefined, offset: Point): void {
    this.#lastTap = undefined;
    const { table } = this.controller;
    const place = placed && table.placements.find(({ spot }) => spot === spotOf(placed));
    if (!placed?.card || !place) return;
    // A picture's empty places are open only to a card that is held.
    this.controller.held = placed;
    const corner = { x: place.x + offset.x, y: place.y + offset.y };
    this.controller.put(placed, dropTarget(corner, placed, table, this.controller.open));
  }
}
