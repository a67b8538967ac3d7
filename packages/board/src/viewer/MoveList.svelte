<script lang="ts">
  import type { TreeNode } from '@patience/replay';
  import { describeMoveIn, type Move } from '@patience/rules';
  import { untrack } from 'svelte';
  import type { Replay } from './replay.svelte.js';
  import { preview, rowsOf, spokenMove, type Row } from './rows.js';

  let { replay, badgeOf }: { replay: Replay; badgeOf?: (node: TreeNode) => string | undefined } = $props();

  const ROW_HEIGHT: number = 32;
  /** A list up to this long is drawn whole, so that it can be searched and read straight through. */
  const DRAWN_WHOLE: number = 400;
  const SPARE_ROWS: number = 3;

  let scroller: HTMLElement;
  let height = $state(0);
  let scrolled = $state(0);
  /** Where the list was last sent, as against scrolled by hand. It is a new object each time. */
  let sent = $state.raw({ top: 0 });

  const rules = $derived(replay.game.rules);
  const spoken = (move: Move): string => spokenMove(rules, move);
  const rows = $derived(rowsOf(replay.line));
  const rowAtDepth = $derived(rows.flatMap(({ kind }, index) => (kind === 'move' ? [index] : [])));
  let followed = 0;
  const current = $derived.by(() => {
    // The list waits while the scrubber is on the move: nobody can read it, and it would cost frames.
    if (!replay.scrubbing) followed = rowAtDepth[replay.node.depth];
    return followed;
  });
  const whole = $derived(rows.length <= DRAWN_WHOLE);
  const first = $derived(whole ? 0 : Math.max(Math.floor(scrolled / ROW_HEIGHT) - SPARE_ROWS, 0));
  const drawn = $derived(whole ? rows : rows.slice(first, first + Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS));

  // Setting scrollTop lays the page out, so the rows are drawn for the new place first, and only once.
  $effect.pre(() => {
    if (height === 0) return;
    const [top, margin] = [current * ROW_HEIGHT, Math.min(2 * ROW_HEIGHT, height / 3)];
    const before = untrack(() => scrolled);
    const wanted = Math.min(Math.max(before, top + ROW_HEIGHT + margin - height), top - margin);
    const place = Math.max(Math.min(wanted, rows.length * ROW_HEIGHT - height), 0);
    [scrolled, sent] = [place, { top: place }];
  });
  $effect(() => {
    scroller.scrollTop = sent.top;
  });

  const choose = ({ kind, node }: Row): void => (kind === 'variation' ? replay.enter(node) : replay.seek(node.depth));
  const numberOf = ({ kind, node }: Row): string => (kind === 'move' && node.move ? String(node.depth) : '');
  const badge = ({ kind, node }: Row): string => (kind === 'move' ? (badgeOf?.(node) ?? '') : '');

  function words(row: Row, name?: (move: Move) => string): string {
    const { kind, node } = row;
    if (kind === 'comment') return row.text;
    if (kind === 'move') return node.move ? (name?.(node.move) ?? describeMoveIn(rules, node.move)) : 'the start';
    return `${replay.tree.mainLine[node.depth] === node ? 'Main line' : 'Variation'}: ${preview(node, name)}`;
  }
</script>

<div
  class="list"
  bind:this={scroller}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop)}
>
  <ol aria-label="Moves" style:height="{rows.length * ROW_HEIGHT}px" style:padding-top="{first * ROW_HEIGHT}px">
    {#each drawn as row, i (i)}
      <li aria-posinset={first + i + 1} aria-setsize={rows.length} style:height="{ROW_HEIGHT}px">
        <button
          type="button"
          class={row.kind}
          aria-label={row.kind === 'comment' ? undefined : `${numberOf(row)} ${words(row, spoken)} ${badge(row)}`}
          aria-current={first + i === current ? 'step' : undefined}
          tabindex={first + i === current || row.kind === 'variation' || i === 0 ? 0 : -1}
          onclick={() => choose(row)}
        >
          <span class="number">{numberOf(row)}</span>
          <span class={['words', { clause: row.kind === 'move' }]}>{words(row)}</span>
          <span class="badge">{badge(row)}</span>
        </button>
      </li>
    {/each}
  </ol>
</div>

<style>
  .list {
    flex: 1 0 6.6em;
    overflow-y: auto;
    overflow-anchor: none;
    contain: strict;
    border: 1px solid var(--frame-rule);
    border-radius: 8px;
  }
  ol {
    box-sizing: border-box;
    padding: 0;
    list-style: none;
  }
  button {
    all: unset;
    display: flex;
    box-sizing: border-box;
    gap: 0.6em;
    align-items: center;
    width: 100%;
    height: 100%;
    padding: 0 0.6em;
    white-space: nowrap;
    cursor: pointer;
  }
  button:hover {
    background: var(--frame-wash);
  }
  button:focus-visible {
    outline: 2px solid var(--frame-ink);
    outline-offset: -3px;
  }
  button[aria-current] {
    background: var(--frame-accent);
    color: var(--frame-surface);
    outline-color: var(--frame-surface);
  }
  .number {
    flex: none;
    min-width: 2em;
    font-size: 0.85em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .words {
    flex: 1;
  }
  :not(.move) > .words {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .comment,
  .variation {
    color: var(--frame-faint);
    font-size: 0.9em;
  }
  .comment {
    font-style: italic;
  }
  .variation .words {
    padding-left: 0.6em;
    border-left: 3px solid var(--frame-accent);
  }
  .badge:not(:empty) {
    padding: 0 0.5em;
    border: 1px solid;
    border-radius: 1em;
    font-size: 0.8em;
    font-weight: 600;
  }
</style>
