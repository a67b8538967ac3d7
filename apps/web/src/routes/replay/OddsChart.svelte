<!-- @component The chance of winning over a game, with an arrow where the lesson's move made it fall. -->
<script lang="ts">
  import type { Replay } from '@patience/board';
  import { percent } from '@patience/session';
  import type { Reviewer } from './reviewer.svelte.js';

  let { replay, reviewer }: { replay: Replay; reviewer: Reviewer } = $props();

  const odds = $derived(reviewer.review?.odds ?? []);
  /** The chart follows the scrubber, so in a variation it has only the positions that were reviewed. */
  const shown = $derived(odds.filter((_, at) => replay.line[at] === reviewer.line[at]));
  const last = $derived(Math.max(replay.line.length - 1, 1));
  const depth = $derived(reviewer.covers(replay.node) ? replay.node.depth : undefined);
  const played = $derived(reviewer.lesson?.played ?? Infinity);

  // The drawing is 100 by 100, and is stretched to fit.
  const x = (at: number): number => (100 * at) / last;
  const y = (chance: number): number => 100 * (1 - chance);

  /** Half-way to each position, the move's own cost drops the line. The card that it shows then tilts it. */
  const shapes = $derived.by(() => {
    let [line, area] = ['', ''];
    shown.forEach(({ chance, choice }, at) => {
      const before = odds[at - 1]?.chance ?? null;
      if (chance === null || before === null) return;
      const [from, middle, to] = [x(at - 1), x(at - 0.5), x(at)];
      const path = `${from} ${y(before)}${choice < 0 ? `H${middle}V${y(before + choice)}` : ''}L${to} ${y(chance)}`;
      line += `M${path}`;
      area += `M${path}V100H${from}Z`;
    });
    return { line, area };
  });

  function inWords(at: number, change: number = 0): string {
    const { chance } = odds[at];
    return chance === null ? 'undecided' : percent(chance + change);
  }

  const label = $derived.by(() => {
    const start = `Chance of winning: ${inWords(0)} at the deal`;
    if (played >= odds.length) return start;
    return `${start}; move ${played} took it from ${inWords(played - 1)} to ${inWords(played - 1, odds[played].choice)}`;
  });

  function seek({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    replay.seek(Math.round(((clientX - left) / width) * last));
  }
</script>

<figure>
  <figcaption class="muted">Chance to win: <b>{depth === undefined ? 'not reviewed' : inWords(depth)}</b></figcaption>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the scrubber does the same) -->
  <div class="plot" role="img" aria-label={label} onclick={seek}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="area" d={shapes.area} />
      <path class="half" d="M0 50H100" />
      <path class="line" d={shapes.line} />
      {#if depth !== undefined}<path class="cursor" d="M{x(depth)} 0V100" />{/if}
    </svg>
    {#if played < shown.length}
      <i
        class="drop"
        style:left="{x(played - 0.5)}%"
        style:top="{y(odds[played - 1].chance ?? 0)}%"
        style:height="{-100 * odds[played].choice}%"
      ></i>
    {/if}
  </div>
</figure>

<style>
  .plot {
    --curve: var(--light, #2a6fb0) var(--dark, #7db8ee);
    position: relative;
    height: clamp(56px, 9vh, 84px);
    margin: 4px 0 6px;
    background: color-mix(in srgb, var(--sunken) 55%, transparent);
    cursor: pointer;
    contain: size layout style;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: color-mix(in srgb, var(--curve) 16%, transparent);
  }
  .half {
    stroke: var(--line);
    stroke-dasharray: 3 3;
  }
  .line {
    stroke: var(--curve);
    stroke-width: 1.75;
  }
  .cursor {
    stroke: var(--muted);
  }
  /* An arrow that points down. */
  .drop {
    --neck: calc(100% - 6px);
    position: absolute;
    width: 10px;
    min-height: 6px;
    margin-left: -5px;
    background: var(--danger);
    clip-path: polygon(30% 0, 70% 0, 70% var(--neck), 100% var(--neck), 50% 100%, 0 var(--neck), 30% var(--neck));
    forced-color-adjust: none;
  }
</style>
