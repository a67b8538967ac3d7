<!-- @component A win's personal bests and its streak, if it has any. -->
<script lang="ts">
  import { allResults } from '$lib/history/cached-results.js';
  import { statisticsTables } from '$lib/history/tables.js';
  import type { Summary } from '$lib/storage/summary.js';
  import { onMount } from 'svelte';
  import { recordsOf } from './records.js';

  let { summary, scoring }: { summary: Summary; scoring: string | undefined } = $props();

  let records: string[] = $state.raw([]);

  onMount(async () => {
    const groups = ((await allResults()) ?? []).filter(({ game }) => game === summary.game);
    records = statisticsTables(groups).flatMap(({ results, unscored }) => {
      const result = results.find(({ win, time }) => win && time === summary.wonAt);
      return result ? recordsOf(result, results, unscored ? undefined : scoring) : [];
    });
  });
</script>

{#each records as record (record)}<p>{record}</p>{/each}

<style>
  p {
    color: var(--gold);
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.3;
  }
</style>
