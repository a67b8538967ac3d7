<!-- @component A card table that fills its parent. It is handed a view and the legal moves, and judges none. -->
<script lang="ts" module>
  import type { AnyRules, AnyView, Card, Move, PlacedCard } from '@patience/rules';
  import type { Hand } from './layout.js';
  import type { Revealed } from './placement.js';

  export interface TableProps {
    view: AnyView;
    /** Decides where tapped cards go and which piles light up. */
    legal?: readonly Move[];
    /**
     * Needed for a game that is written in code. For a builder it fans the waste, counts the redeals left, and lets a
     * tap send home every card that these rules make safe.
     */
    rules?: AnyRules;
    /** Whether a builder has a stock and a waste. A view cannot say so once both are empty. */
    withStock?: boolean;
    /** Gets every move tried, illegal ones too, so that it can say why. Without it the table is a picture. */
    onmove?: (move: Move) => void;
    /** Gets a tapped card that has no legal move, and where it lies. */
    onstuck?: (card: Card, placed: PlacedCard) => void;
    /** Gets whatever a game's own code throws when the table asks it how to draw a pile, or where to send a card. */
    onerror?: (error: unknown) => void;
    /** How many moves lead to this view. When it falls, the change is announced as going back, and not as a move. */
    moves?: number;
    /** A move to point out. */
    hint?: Move;
    /** The move that led here. Its cards are outlined. */
    lastMove?: Move;
    /** Cards to light, where they show. */
    lit?: readonly Card[];
    /** The moves of a hint's plan. Of twins in `lit`, the one that the plan moves first is lit, and otherwise neither. */
    plan?: readonly Move[];
    fourColour?: boolean;
    /** On an upright phone, puts the stock at the bottom, under this hand's thumb. */
    hand?: Hand;
    /** Gets the height of the piles at the bottom, or 0, so that a page can keep its messages off them. */
    onfooter?: (height: number) => void;
    /** Any value that names the deal. The cards are dealt out whenever it changes. */
    deal?: unknown;
    /** The foundations take flight when this turns true. */
    celebrate?: boolean;
    /** When false, cards jump to their places. They always do for a player who prefers reduced motion. */
    animate?: boolean;
    /** When false, changes of position are not announced, as when they come too fast to hear. */
    announce?: boolean;
    /** Shows the face-down cards. */
    revealed?: Revealed;
  }
</script>

<script lang="ts">
  import { bestMovesAt, blockedCards, isBuilder, locateMove, pilesOf, rankOf } from '@patience/rules';
  import { redealsLeft, viewOfPile, type PileView } from '@patience/rules';
  import { BROWSER } from 'esm-env';
  import { onMount, tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { MediaQuery } from 'svelte/reactivity';
  import { celebrateWin, shake } from './animations.js';
  import { CellOrder } from './cell-order.js';
  import { Controller } from './controller.svelte.js';
  import { Keyboard } from './keyboard.svelte.js';
  import { fitTable } from './layout.js';
  import { cardStates, marksOf, slotStates, type CardState, type SlotState } from './render-state.js';
  import { dealOut, follow, type Sprite } from './sprites.js';
  import type { describePlay, Played, Snapshot } from './narration.js';
  import { isFreeCell, pileOfKind, selectionIn, spotOf, type Selection } from './selection.js';
  import PileSlot from './PileSlot.svelte';
  import { placeCards } from './placement.js';
  import { Pointer } from './pointer.svelte.js';
  import { reuseUnchanged } from './reuse-unchanged.js';
  import TableCard from './TableCard.svelte';
  import TablePicture from './TablePicture.svelte';

  let {
    view,
    legal = [],
    rules,
    withStock,
    onmove,
    onstuck,
    onerror = (error) => reportError(error),
    moves = 0,
    hint,
    lastMove,
    lit = [],
    plan = [],
    fourColour = false,
    hand,
    onfooter,
    deal,
    celebrate = false,
    animate = true,
    announce = true,
    revealed,
  }: TableProps = $props();

  const uid = $props.id();
  const reducedMotion = new MediaQuery('prefers-reduced-motion: reduce');

  let root: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let announcement = $state('');

  const playable = $derived(onmove !== undefined);
  const moving = $derived(animate && !reducedMotion.current);
  const built = $derived('piles' in view ? undefined : view);
  const [builder, family] = $derived(rules && !isBuilder(rules) ? [undefined, rules] : [rules, undefined]);
  const columnCount = $derived(built?.columns.length ?? 0);
  const cellCount = $derived(built?.cells?.length);
  const hasStock = $derived(withStock ?? builder?.stock ?? (!!built && built.stock + built.waste.length > 0));
  const redeals = $derived(rules && ask(() => redealsLeft(rules, view)));
  /** A prop is read afresh whenever anything in its expression changes, and this only when its value does. */
  const dealKey = $derived(deal);
  const celebrating = $derived(celebrate && moving);
  // The piles and their layout depend on counts alone, so a move works out neither again.
  const gamePiles = $derived.by(() => {
    if (!family && columnCount === 0) throw new TypeError('Table needs the `rules` of a game that is written in code');
    return pilesOf(family ?? { columns: Array.from({ length: columnCount }), stock: hasStock, cells: cellCount });
  });
  const fanCards = $derived(builder?.drawCount ?? gamePiles.find(({ fan }) => fan)?.fan ?? 1);
  /** The legal move last tried here, until the position changes. */
  let played: Played | undefined;
  const cellOrder = $derived((void dealKey, new CellOrder()));
  /** The view, with each card in the cell that the player chose for it. */
  const arranged = $derived.by(() => {
    const drop = {
      card: played?.source?.card,
      index: gamePiles.find(({ id, kind }) => kind === 'cell' && id === played?.target)?.index ?? -1,
    };
    return built?.cells ? { ...built, cells: cellOrder.arrange(built.cells, drop) } : view;
  });
  const piles = $derived(gamePiles.map((pile) => viewOfPile(arranged, pile)));
  const layout = $derived(fitTable({ width, height }, gamePiles, fanCards, hand));
  const placements = $derived(placeCards(piles, layout, revealed));

  let drawn: { readonly deal: unknown; readonly sprites: Sprite[] } = { deal: undefined, sprites: [] };
  const sprites = $derived.by(() => {
    if (width === 0) return [];
    const origin = layout.slots.get('stock') ?? { x: (width - layout.card.width) / 2, y: height };
    const next = drawn.deal === dealKey ? follow(drawn.sprites, placements, piles) : dealOut(placements, origin);
    drawn = { deal: dealKey, sprites: next };
    return next;
  });

  /** Puts a question to the game's own code. The table goes on without the answer if that fails. */
  function ask<Answer>(question: () => Answer): Answer | undefined {
    try {
      return question();
    } catch (error) {
      queueMicrotask(() => onerror(error));
      return undefined;
    }
  }

  const bestMoves = (placed: PlacedCard): Move[] => ask(() => bestMovesAt(placed, view, legal, rules)) ?? [];

  function attempt(move: Move, pile?: PileView): void {
    const { source, target, partner } = locateMove(move, piles);
    const to = pile && isFreeCell(pile) ? pile : target;
    if (legal.includes(move)) played = to && !partner ? { source, target: to.id } : undefined;
    onmove?.(move);
  }

  // A live region is silent when its text stays the same, so a repeat gets a trailing space.
  const sayNow = (next: string): void => void (announcement = next === announcement ? `${next}\u00a0` : next);
  // The words wait until the cards are drawn.
  const say = (next: string): void => void setTimeout(sayNow, 0, next);

  function stuck(placed: PlacedCard): void {
    if (moving) shake(elementOf(spotOf(placed)));
    onstuck?.(placed.card, placed);
  }

  const table = $derived({ legal, piles, layout, placements, redealsLeft: redeals, bestMoves, attempt, say, stuck });
  const controller = new Controller(() => table);
  const pointer = new Pointer(controller);
  const keyboard = new Keyboard(controller);

  const tabStop = $derived(spotOf(keyboard.selection));
  const marks = $derived(marksOf(piles, controller.targets, hint, lastMove));
  const blocked = $derived(piles.map((pile) => (family && ask(() => blockedCards(family, pile))) ?? 0));
  const context = $derived({ ...table, uid, playable, fourColour, tabStop, marks, lit, plan, blocked });
  const lifted = $derived({ held: controller.held, dragged: pointer.dragged });
  const [reuseCards, reuseSlots] = [reuseUnchanged<CardState>(), reuseUnchanged<SlotState>()];
  const cards = $derived(reuseCards(cardStates(sprites, context, lifted)));
  const slots = $derived(reuseSlots(slotStates(sprites, context)));

  const elementOf = (spot: string): HTMLElement | null => root.querySelector(`[id="${uid}-${spot}"]`);

  /** Puts the keyboard's focus on the table. */
  export function focus(): void {
    // A table that was hidden until just now has not been measured, and so has no cards yet.
    if (width === 0 && root.clientWidth > 0) {
      [width, height] = [root.clientWidth, root.clientHeight];
      return void tick().then(focus);
    }
    elementOf(tabStop)?.focus({ preventScroll: true });
  }

  /** Tries a move as if it were made on the table, so that it is announced before whatever it sets off. */
  export function play(move: Move): void {
    attempt(move);
  }

  /** Draws, or turns the waste over once the stock is empty. */
  export function turnStock(): void {
    controller.turnStock();
  }

  function selectionOf({ target }: Event): Selection | undefined {
    const element = (target as HTMLElement).closest<HTMLElement>('[data-in],[data-pile]');
    const pile = piles.find(({ id }) => id === (element?.dataset.in ?? element?.dataset.pile));
    const level = placements.find(({ spot }) => element?.id === `${uid}-${spot}`)?.level ?? -1;
    return pile && selectionIn(pile, level - pile.faceDown);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || pointer.offset) return;
    const key = event.key.toLowerCase();
    // A screen reader can focus the Draw button. Pressing it must draw, and not play the card on the stock.
    const draws = ['enter', ' '].includes(key) && event.target === elementOf('stock') && keyboard.selection.card;
    if (!keyboard.press(draws ? 'd' : key, event.repeat)) return;
    event.preventDefault();
    event.stopPropagation();
    void tick().then(focus);
  }

  function onfocusin(event: FocusEvent): void {
    const selection = selectionOf(event);
    if (selection) keyboard.goTo(selection);
  }

  // A pointer leaves focus where it is, so the page's own arrow keys go on working after a click.
  const onmousedown = (event: MouseEvent): void => event.preventDefault();
  // The click after a finger's tap would land on whatever the move had put there, such as a dialog.
  const ontouchend = (event: TouchEvent): unknown => event.cancelable && event.preventDefault();
  // Otherwise Chromium takes a flicked card for a fling, and spends the next tap, wherever it is, on stopping that.
  const onTouchMove = (event: TouchEvent): unknown => pointer.offset && event.cancelable && event.preventDefault();
  $effect(() => on(root, 'touchmove', onTouchMove, { passive: false }));

  const cardsOn = (snapshot: Snapshot): string =>
    snapshot.piles.map(({ faceDown, cards }) => [faceDown, cards]).join('/');

  let narration: { describePlay: typeof describePlay } | undefined;
  const loadNarration = async (): Promise<unknown> =>
    (narration = await import('./narration.js').catch(() => undefined));
  // The next move of a game under way may win it, and must be heard before the result.
  onMount(() => void (playable && moves > 0 && loadNarration()));

  /** Even asking for the script would hold up the first move, so that waits until the cards are drawn too. */
  function narrate(before: Snapshot, now: Snapshot, move: Played | undefined): void {
    setTimeout(async () => {
      if (!narration) await loadNarration();
      sayNow(narration?.describePlay(before, now, move) ?? 'The cards have moved.');
    });
  }

  let previous: (Snapshot & { readonly deal: unknown }) | undefined;
  $effect.pre(() => {
    const before = previous;
    const now = { deal: dealKey, piles, moves, redeals: built && (built.redeals ?? 0), redealsLeft: redeals };
    previous = now;
    if (!before) return;
    untrack(() => {
      if (before.deal === now.deal && cardsOn(before) === cardsOn(now) && now.moves >= before.moves) return;
      if (announce && before.deal !== now.deal) say('The cards are dealt.');
      else if (announce) narrate(before, now, played);
      played = undefined;
      pointer.positionChanged();
      keyboard.positionChanged();
      if (root.matches(':focus-within')) void tick().then(focus);
    });
  });

  $effect(() => onfooter?.(layout.footer));
  // A table that its page has hidden draws no cards, and must not keep their names either.
  $effect(() => void (width === 0 && (announcement = '')));

  // A game that is already won when the table appears has no cards in place yet, and is not celebrated again.
  $effect(() => {
    if (!celebrating) return undefined;
    return untrack(() => {
      const faceUp = placements.flatMap(({ card, spot }) => (card ? { rank: rankOf(card), spot } : []));
      const elements = faceUp.sort((a, b) => b.rank - a.rank).flatMap(({ spot }) => elementOf(spot) ?? []);
      return celebrateWin(elements, { width, height }, layout.card);
    });
  });
</script>

<div
  bind:this={root}
  bind:clientWidth={width}
  bind:clientHeight={height}
  class={['table', { moving, celebrating }]}
  role={playable ? 'application' : 'group'}
  aria-label="Card table"
  aria-describedby={playable ? `${uid}-keys` : undefined}
  style:--card-width="{layout.card.width}px"
  style:--card-height="{layout.card.height}px"
  onkeydown={playable ? onkeydown : undefined}
  onfocusin={playable ? onfocusin : undefined}
  onmousedown={playable ? onmousedown : undefined}
  ontouchend={playable ? ontouchend : undefined}
  onpointerdown={playable ? (event) => pointer.down(event) : undefined}
  onpointermove={playable ? (event) => pointer.move(event) : undefined}
  onpointerup={playable ? (event) => pointer.up(event) : undefined}
  onpointercancel={playable ? (event) => event.isPrimary && pointer.cancel() : undefined}
  onclick={playable ? (event) => pointer.click(event, selectionOf(event)) : undefined}
>
  {#if !BROWSER}<TablePicture {gamePiles} {piles} {fanCards} {fourColour} {revealed} />{/if}
  {#if width > 0}
    {#each slots as item (item.key)}<PileSlot {item} />{/each}
  {/if}
  {#key dealKey}
    {#each cards as item (item.key)}<TableCard
        {item}
        offset={item.held ? pointer.offset : undefined}
        animate={moving}
      />{/each}
  {/key}
  {#if playable}
    <p id="{uid}-keys" hidden>
      Arrow keys go from card to card. Enter plays a card. Space picks it up and puts it down.
      {pileOfKind(piles, 'column') ? 'A digit moves it to that column.' : ''}
      {piles.some(({ kind, runLength }) => kind === 'foundation' && !runLength) ? 'F moves it to its foundation.' : ''}
      {pileOfKind(piles, 'cell') ? 'C moves it to a free cell.' : ''}
      {pileOfKind(piles, 'stock') ? 'D draws.' : ''}
    </p>
    <p class="spoken" aria-live="polite" aria-atomic="true">{announcement}</p>
  {/if}
</div>

<style>
  .table {
    --card-radius: calc(var(--card-width) * 0.08);
    --covered: hidden;
    position: relative;
    width: 100%;
    height: 100%;
    overflow: clip;
    isolation: isolate;
    contain: strict;
    background: var(
      --patience-felt,
      radial-gradient(
        120% 100% at 50% 20%,
        color-mix(in hsl, Canvas 19%, hsl(155 56% 18%)),
        color-mix(in hsl, Canvas 15%, hsl(156 60% 9.5%))
      )
    );
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    forced-color-adjust: none;
  }
  .celebrating {
    --covered: visible;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: 0;
    contain: strict;
    white-space: nowrap;
    clip-path: inset(50%);
  }
</style>
