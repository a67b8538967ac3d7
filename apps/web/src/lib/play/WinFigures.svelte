<!-- @component A win's personal bests, its moves beside par, its score, and a daily deal's streak. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { allResults } from '$lib/history/cached-results.js';
  import { statisticsTables } from '$lib/history/tables.js';
  import { WinFacts } from '$lib/share/win-facts.svelte.js';
  import { capitalise, signed } from '$lib/words.js';
  import { hidesCards } from '@patience/rules';
  import { againstPar } from '@patience/session';
  import { untrack } from 'svelte';
  import type { PlayState } from './play-state.svelte.js';
  import { recordsOf } from './records.js';

  let { play }: { play: PlayState } = $props();

  const { summary } = $derived(play.saver);
  const { moves } = $derived(summary.win ?? summary);
  const score = $derived(play.scoring && summary.finalScores?.[play.scoring.name]);
  const facts = untrack(() => new WinFacts(play.game, summary));

  async function findRecords(): Promise<string[]> {
    const groups = ((await allResults()) ?? []).filter(({ game }) => game === summary.game);
    return statisticsTables(groups).flatMap(({ results, unscored }) => {
      const result = results.find(({ win, attempt }) => win && attempt === summary.attempt);
      return result ? recordsOf(result, results, unscored ? undefined : play.scoring?.name) : [];
    });
  }
</script>

{#snippet figure(name: string, value: string | number)}
  <div>
    <dt>{name}</dt>
    <dd>{value}</dd>
  </div>
{/snippet}

{#await findRecords() then records}
  {#each records as record (record)}<p><b>{record}</b></p>{/each}
{/await}
<dl class="figures sunken">
  {@render figure('You', moves)}
  {@render figure('Par', facts.par === null ? '–' : (facts.par ?? '…'))}
  {#if score !== undefined}{@render figure('Score', signed(score))}{/if}
  {#if summary.daily}
    <div>
      <dt><a href={resolve(`/daily/?game=${summary.game}`)}>{facts.streak ? 'Streak' : 'Calendar'}</a></dt>
      <dd>{facts.streak || '✓'}</dd>
    </div>
  {/if}
</dl>
<small>
  {#if facts.par}
    {const sight = $derived(hidesCards(play.rules) ? ' with every card known' : '')}
    {capitalise(againstPar(moves, facts.par))}, the solver’s short win{sight}.
  {:else if facts.par === null}
    The solver found no win of its own.
  {/if}
</small>

<style>
  b {
    color: var(--gold);
    font-size: 0.875rem;
  }
</style>
