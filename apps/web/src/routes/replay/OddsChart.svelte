<!-- @component The chance of winning over a game. Luck moves a thin line; a bad choice is a thick drop with a point. -->
<script lang="ts">
  import type { Replay } from '@patience/board';
  import { describePoint, signed, totalsOf } from './odds-words.js';
  import type { Reviewer } from './reviewer.svelte.js';

  let { replay, reviewer }: { replay: Replay; reviewer: Reviewer } = $props();

  const odds = $derived(reviewer.odds ?? []);
  /** The chart follows the scrubber, so in a variation it has only the positions that were reviewed. */
  const shown = $derived(odds.filter((_, at) => replay.line[at] === reviewer.line[at]));
  const last = $derived(Math.max(replay.line.length - 1, 1));
  const totals = $derived(totalsOf(odds));
  const depth = $derived(reviewer.covers(replay.node) ? replay.node.depth : undefined);
  const here = $derived(depth === undefined ? undefined : odds.at(depth));

  // The drawing is 100 by 100, and is stretched to fit.
  const x = (at: number): number => (100 * at) / last;
  const y = (chance: number): number => 100 * (1 - chance);

  /** Half-way to each position, the move's own cost drops the line. The card that it shows then tilts it. */
  const shapes = $derived.by(() => {
    let [line, area] = ['', ''];
    const drops: { left: number; top: number; height: number }[] = [];
    shown.forEach(({ chance, choice }, at) => {
      const before = odds[at - 1]?.chance ?? null;
      if (chance === null || before === null) return;
      const [from, middle, to] = [x(at - 1), x(at - 0.5), x(at)];
      const path = `${from} ${y(before)}${choice < 0 ? `H${middle}V${y(before + choice)}` : ''}L${to} ${y(chance)}`;
      line += `M${path}`;
      area += `M${path}V100H${from}Z`;
      if (choice < 0) drops.push({ left: middle, top: y(before), height: -100 * choice });
    });
    return { line, area, drops };
  });

  const label = $derived(
    [
      `Chance of winning: ${odds.length > 0 ? `${describePoint(odds[0])} at the deal` : 'not yet known'}`,
      ...odds.flatMap((point, at) => (point.choice < 0 ? `${describePoint(point)} after move ${at}` : [])).slice(0, 10),
    ].join('; '),
  );

  function seek({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    replay.seek(Math.round(((clientX - left) / width) * last));
  }
</script>

<figure data-odds={reviewer.oddsStage}>
  <figcaption>
    <span class="now">
      Chance to win:
      {#if here}<b>{describePoint(here)}</b>
      {:else if reviewer.oddsStage === 'failed'}the solver stopped
      {:else if depth === undefined}not reviewed
      {:else}…{/if}
    </span>
    <span class="key">
      <span>In all:</span>
      <span><i class="luck"></i>luck {signed(totals.luck)}</span>
      <span><i class="drop"></i>choices {signed(totals.choice)}</span>
    </span>
  </figcaption>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the scrubber does the same) -->
  <div class="plot" role="img" aria-label={label} onclick={seek}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="area" d={shapes.area} />
      <path class="half" d="M0 50H100" />
      <path class="line" d={shapes.line} />
    </svg>
    {#each shapes.drops as { left, top, height } (left)}
      <i class="drop" style:left="{left}%" style:top="{top}%" style:height="{height}%"></i>
    {/each}
    {#if depth !== undefined}<span class="cursor" style:left="{x(depth)}%"></span>{/if}
  </div>
</figure>

<style>
  figure {
    --luck: var(--light, #2a6fb0) var(--dark, #7db8ee);
    margin: 2px 0 6px;
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    justify-content: space-between;
    margin-bottom: 4px;
    color: var(--muted);
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }
  /* Its words change with every step, and must not move the chart. */
  .now {
    flex: 1 1 20rem;
    height: 1lh;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    contain: strict;
  }
  b {
    color: var(--ink);
    font-weight: 550;
  }
  .key,
  .key span {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  .key span {
    gap: 7px;
  }
  .plot {
    position: relative;
    height: clamp(56px, 9vh, 84px);
    background: color-mix(in srgb, var(--sunken) 55%, transparent);
    cursor: pointer;
    contain: size layout style;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: color-mix(in srgb, var(--luck) 16%, transparent);
  }
  .half {
    stroke: var(--line);
    stroke-dasharray: 3 3;
  }
  .line {
    stroke: var(--luck);
    stroke-width: 1.75;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .luck {
    width: 14px;
    border-top: 2px solid var(--luck);
  }
  .drop {
    position: relative;
    width: 4px;
    height: 11px;
    border-bottom: 4px solid transparent;
    background: var(--danger) padding-box;
    forced-color-adjust: none;
  }
  .drop::after {
    content: '';
    position: absolute;
    bottom: -5px;
    left: -3px;
    border: solid transparent;
    border-width: 6px 5px 0;
    border-top-color: var(--danger);
  }
  .plot .drop {
    position: absolute;
    margin-left: -2px;
  }
  .cursor {
    position: absolute;
    inset-block: 0;
    border-left: 1px solid var(--muted);
  }
</style>
