<!-- @component The scrubber and the buttons that move through a replay. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import type { Replay } from './replay.svelte.js';
  import { spokenMove } from './rows.js';

  interface Props {
    replay: Replay;
    /** Whether the More button is pressed. It shows only where `--transport-more` is `visible`. */
    more: boolean;
    strip?: Snippet;
  }

  let { replay, more = $bindable(), strip }: Props = $props();

  const SPEEDS: readonly number[] = [0.5, 1, 2, 4];
  const AT_REST_MS: number = 150;

  const { node, line, playing } = $derived(replay);
  const { depth, move } = $derived(node);
  const last = $derived(line.length - 1);
  const timed = $derived(line.some(({ at }) => at));
  const place = $derived(move ? `Move ${depth} of ${last}: ${spokenMove(replay.game.rules, move)}` : 'The start');

  let resting: ReturnType<typeof setTimeout> | undefined;

  function scrub(to: number): void {
    replay.scrubbing = resting !== undefined;
    clearTimeout(resting);
    resting = setTimeout(() => {
      resting = undefined;
      replay.scrubbing = false;
    }, AT_REST_MS);
    replay.seek(to);
  }

  $effect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => replay.advance(), replay.pause);
    return () => clearTimeout(timer);
  });
</script>

<div class="transport">
  <div class="track" style:--count-width="{2 * String(last).length + 1}ch">
    <div class="strip">{@render strip?.()}</div>
    <div class="scrubber">
      <input
        type="range"
        min="0"
        max={last}
        aria-label="Move"
        aria-valuetext={place}
        value={depth}
        oninput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
      />
      <span class="count">{depth}/{last}</span>
    </div>
  </div>
  <button type="button" class="plain more" aria-expanded={more} onclick={() => (more = !more)}>More</button>
  <div class="steps">
    <IconButton icon="First" key="Home" spent={depth === 0} onclick={() => replay.seek(0)} />
    <IconButton icon="Back" key="←" spent={depth === 0} onclick={() => replay.seek(depth - 1)} />
    <IconButton icon={playing ? 'Pause' : 'Play'} key="Space" spent={last === 0} onclick={() => replay.toggle()} />
    <IconButton icon="Forward" key="→" spent={depth === last} onclick={() => replay.seek(depth + 1)} />
    <IconButton icon="Last" key="End" spent={depth === last} onclick={() => replay.seek(last)} />
  </div>
  <select class="plain" aria-label="Speed" bind:value={replay.pace}>
    {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
    {#if timed}<option value="original">As played</option>{/if}
  </select>
</div>

<style>
  .transport {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 2px;
    align-items: center;
    padding: 6px 10px;
    contain: content;
    grid-area: transport;
  }
  .track {
    grid-column: 1 / -1;
    font-size: 0.85em;
  }
  /* The thumb's centre stops half a thumb short of each end, and the strip must line up with it. */
  .strip {
    margin: 0 calc(var(--count-width) + 8px) 0 8px;
  }
  /* Contained, and no item of the grid, so that a step lays out this box and not the page. */
  .scrubber {
    position: relative;
    height: 24px;
    contain: size layout style;
  }
  input {
    display: block;
    width: calc(100% - var(--count-width));
    height: 100%;
    font: inherit;
    margin: 0;
    padding: 0;
    accent-color: var(--frame-faint);
    cursor: pointer;
    touch-action: pan-y;
  }
  .count {
    position: absolute;
    inset: 0 0 0 auto;
    line-height: 24px;
    color: var(--frame-faint);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .steps {
    display: flex;
  }
  .steps :global(button) {
    width: var(--transport-button, 42px);
    height: 42px;
    border-radius: 21px;
    color: inherit;
    touch-action: manipulation;
  }
  @media (hover: hover) {
    .steps :global(button:hover) {
      background-color: var(--frame-wash);
    }
  }
  .steps :global(button:focus-visible) {
    outline-offset: 1px;
  }
  .steps :global(button:nth-child(3)) {
    width: 42px;
    background: var(--frame-accent);
    color: var(--frame-surface);
  }
  .steps :global(svg) {
    width: 20px;
    stroke-width: 2.4;
  }
  .steps :global(:nth-child(3) > svg) {
    fill: currentColor;
  }
  select {
    justify-self: end;
    min-width: 36px;
    max-width: 100%;
    field-sizing: content;
    appearance: none;
    text-align: center;
  }
  .more {
    justify-self: start;
    visibility: var(--transport-more, hidden);
  }
  .transport button.more[aria-expanded='true'] {
    background: var(--frame-ink);
    color: var(--frame-surface);
  }
  .transport > .plain {
    min-height: 32px;
    padding: 0 6px;
    font-size: 0.85em;
  }
</style>
