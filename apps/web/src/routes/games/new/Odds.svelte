<!-- @component What share of a game's deals can be won. Mount it afresh for other rules. -->
<script lang="ts">
  import { ask } from '$lib/solver/client.js';
  import { canBeWon, counted } from '$lib/words.js';
  import type { Rules } from '@patience/rules';
  import { intervalOf, type Tally } from '@patience/solver';
  import { onDestroy } from 'svelte';

  /** There are no `rules` while the form has a fault. */
  let { rules }: { rules: Rules | undefined } = $props();

  const DEALS: number = 1000;

  let survey: AbortController | undefined = $state.raw();
  let tally: Tally | undefined = $state.raw();
  let failed = $state(false);

  const tried = $derived(tally ? tally.winnable + tally.unwinnable + tally.unknown : 0);

  async function measure(game: Rules): Promise<void> {
    const { signal } = (survey = new AbortController());
    [tally, failed] = [undefined, false];
    try {
      await ask('survey', [game, DEALS], { signal, onreport: (report) => (tally = report) });
    } catch {
      if (signal.aborted) return;
      failed = true;
    }
    survey = undefined;
  }

  function stop(): void {
    survey?.abort();
    survey = undefined;
  }

  onDestroy(stop);
</script>

<section class="panel stack" aria-label="Odds">
  <div class="spread">
    <h2>Odds</h2>
    <button type="button" class="button" disabled={!rules} onclick={() => (survey ? stop() : rules && measure(rules))}>
      {survey ? 'Stop' : 'Measure'}
    </button>
  </div>
  {#if survey}<progress aria-label="Deals tried" max={DEALS} value={tried}></progress>{/if}
  <div role="status" aria-busy={survey !== undefined}>
    {#if tally && rules}
      {const [low, high] = $derived(intervalOf(tally))}
      <p><strong>{Math.floor(100 * low)}% to {Math.ceil(100 * high)}%</strong> of deals {canBeWon(rules)}.</p>
      <p class="muted">
        {counted(tried, 'deal')} tried: {tally.winnable} winnable, {tally.unwinnable} not, {tally.unknown} undecided. The
        range is a 95% interval, which counts undecided deals as lost at its low end and as won at its high end.
      </p>
    {:else}
      <p class="muted">The solver tries {DEALS} deals on this device, to see what share can be won.</p>
    {/if}
    {#if failed}<p>The solver stopped answering. Try again.</p>{/if}
  </div>
</section>

<style>
  section {
    gap: 8px;
    padding: 12px 16px 16px;
    font-variant-numeric: tabular-nums;
  }
  strong {
    font-size: 1.25rem;
    font-weight: 600;
  }
  progress {
    width: 100%;
  }
</style>
