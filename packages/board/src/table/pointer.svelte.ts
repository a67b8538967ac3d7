import type { Card } from '@patience/rules';
import { dropTarget, spotAt } from './aim.js';
import { repeats } from './double-tap.js';
import type { Hand } from './hand.svelte.js';
import type { Layout, Point } from './layout.js';
import type { Spot } from './piles.js';
import type { Placement } from './placement.js';

/** A press must travel this far, in pixels, to lift a card, and this far to be no longer a tap. */
const LIFT_AT: number = 4;
const TAP_WITHIN: number = 12;
/** Shorter than a system's double click, so that a player can still draw three cards a second. */
const DOUBLE_TAP_MS: number = 320;

interface Scene {
  readonly layout: Layout;
  readonly placements: readonly Placement[];
}

interface Press {
  readonly pointerId: number;
  readonly start: Point;
  readonly spot: Spot | undefined;
  readonly heldBefore: Card | undefined;
  farthest: number;
  /** A press that is up waits for its click; a spent one has done all that it will. */
  stage: 'down' | 'up' | 'spent';
}

type TableEvent<Kind> = Kind & { readonly currentTarget: HTMLElement };

/** Mouse, pen and touch. A finger's tap counts as it lifts, since browsers withhold the click after a quick drag. */
export class Pointer {
  /** How far the held cards have been dragged from their place. */
  offset: Point | undefined = $state.raw();
  /** The card last dragged. It stays above the others while it glides home. */
  dragged: Card | undefined = $state();

  readonly #hand: Hand;
  readonly #scene: Scene;
  #press: Press | undefined;
  #lastTap: MouseEvent | undefined;

  constructor(hand: Hand, scene: Scene) {
    this.#hand = hand;
    this.#scene = scene;
  }

  down(event: TableEvent<PointerEvent>): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const start = { x: event.clientX, y: event.clientY };
    const { layout, placements } = this.#scene;
    const spot = spotAt({ x: start.x - left, y: start.y - top }, this.#hand.seat.piles, placements, layout);
    this.#press = { pointerId: event.pointerId, start, spot, heldBefore: this.#hand.held, farthest: 0, stage: 'down' };
  }

  move(event: TableEvent<PointerEvent>): void {
    const press = this.#press;
    if (press?.stage !== 'down' || press.pointerId !== event.pointerId || event.buttons === 0 || !press.spot?.card)
      return;
    const offset = { x: event.clientX - press.start.x, y: event.clientY - press.start.y };
    press.farthest = Math.max(press.farthest, Math.hypot(offset.x, offset.y));
    if (press.farthest < LIFT_AT) return;
    if (!this.offset) event.currentTarget.setPointerCapture(event.pointerId);
    this.#hand.held = this.dragged = press.spot.card;
    this.offset = offset;
  }

  up(event: PointerEvent): void {
    const [press, offset, hand] = [this.#press, this.offset, this.#hand];
    if (press?.pointerId !== event.pointerId || press.stage !== 'down') return;
    press.stage = 'spent';
    this.offset = undefined;
    if (offset) hand.held = press.heldBefore;
    if (offset && press.farthest >= TAP_WITHIN) this.#drop(press.spot?.card, offset);
    else if (event.pointerType === 'touch') this.#tap(event, press.spot);
    else press.stage = 'up';
  }

  /** Lets go of everything without a move. */
  cancel(): void {
    if (this.#press) this.#press.stage = 'spent';
    this.offset = this.#hand.held = undefined;
  }

  /** Follows a change of position. A drag goes on unless its card has been taken from under it. */
  settle(): void {
    const spot = this.#press?.spot;
    const pile = this.#hand.seat.piles.find(({ id }) => id === spot?.pile.id);
    if (spot?.card && pile?.cards.includes(spot.card) && this.offset) return;
    if (this.offset) this.cancel();
    this.#hand.held = this.dragged = undefined;
  }

  /** A click that no press began, as from a screen reader, is about the element that it names. */
  click(event: MouseEvent, named: Spot | undefined): void {
    const press = event.detail > 0 ? this.#press : undefined;
    this.#press = undefined;
    if (press?.stage !== 'spent') this.#tap(event, press?.spot ?? named);
  }

  /** A double tap is one tap: it never plays the card beneath as well, draws twice or makes a choice. */
  #tap(event: MouseEvent, spot: Spot | undefined): void {
    if (repeats(this.#lastTap, event, DOUBLE_TAP_MS)) return;
    this.#lastTap = event;
    if (spot) this.#hand.tap(spot);
    else if (this.#hand.held) this.#hand.put(this.#hand.held);
  }

  #drop(card: Card | undefined, offset: Point): void {
    this.#lastTap = undefined;
    const { layout, placements } = this.#scene;
    const place = placements.find(({ key }) => key === card);
    if (!card || !place) return;
    const { legal, piles } = this.#hand.seat;
    const centre = { x: place.x + offset.x + layout.card.width / 2, y: place.y + offset.y + layout.card.height / 2 };
    this.#hand.put(card, dropTarget(centre, card, legal, piles, layout));
  }
}
