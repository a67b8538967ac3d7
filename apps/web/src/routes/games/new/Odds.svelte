<!-- @component What share of a game's deals can be won. Mount it afresh for other rules. -->
<script lang="ts">
  import { ask } from '$lib/solver/client.js';
  import { Job } from '$lib/ui/job.svelte.js';
  import { canBeWon, counted } from '$lib/words.js';
  import type { Rules } from '@patience/rules';
  import { intervalOf, type Tally } from '@patience/solver';

  /** There are no `rules` while the form has a fault. */
  let { rules }: { rules: Rules | undefined } = $props();

  const DEALS: number = 1000;

  const survey = new Job();
  let tally: Tally | undefined = $state.raw();

  const tried = $derived(tally ? tally.winnable + tally.unwinnable + tally.unknown : 0);

  function measure(): void {
    if (survey.busy || !rules) return survey.stop();
    tally = undefined;
    void survey.run((signal) => ask('survey', [rules, DEALS], { signal, onreport: (report) => (tally = report) }));
  }
</script>

<section class="panel stack" aria-label="Odds">
  <div class="spread">
    <h2>Odds</h2>
    <button type="button" class="button" disabled={!rules} onclick={measure}>{survey.busy ? 'Stop' : 'Measure'}</button>
  </div>
  {#if survey.busy}<progress aria-label="Deals tried" max={DEALS} value={tried}></progress>{/if}
  <div role="status" aria-busy={survey.busy}>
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
    {#if survey.failure}<p>The solver stopped answering. Try again.</p>{/if}
  </div>
</section>
