<!-- @component A win's moves beside par, its score, and a daily deal's streak. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Summary } from '$lib/storage/summary.js';
  import { capitalise, signed } from '$lib/words.js';
  import type { AnyGame } from '@patience/engine';
  import { hidesCards } from '@patience/rules';
  import { againstPar } from '@patience/session';
  import { untrack } from 'svelte';
  import { WinFacts } from './win-facts.svelte.js';

  let { game, summary, score }: { game: AnyGame; summary: Summary; score: number | undefined } = $props();

  const facts = untrack(() => new WinFacts(game, summary));
  const { moves } = $derived(summary.win ?? summary);
</script>

<dl>
  <div>
    <dt>You</dt>
    <dd>{moves}</dd>
  </div>
  <div>
    <dt>Par</dt>
    <dd>{facts.par === null ? '–' : (facts.par ?? '…')}</dd>
  </div>
  {#if score !== undefined}
    <div>
      <dt>Score</dt>
      <dd>{signed(score)}</dd>
    </div>
  {/if}
  {#if summary.daily}
    <div>
      <dt><a href={resolve(`/daily/?game=${summary.game}`)}>{facts.streak ? 'Streak' : 'Calendar'}</a></dt>
      <dd>{facts.streak || '✓'}</dd>
    </div>
  {/if}
</dl>
<p class="muted">
  {#if facts.par}
    {capitalise(againstPar(moves, facts.par))}, the solver’s short win{hidesCards(game.rules)
      ? ' with every card known'
      : ''}.
  {:else if facts.par === null}
    The solver found no win of its own.
  {/if}
</p>

<style>
  dl {
    display: flex;
    padding: 8px 0 6px;
    border-radius: 10px;
    background: var(--sunken);
  }
  div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
  }
  div + div {
    border-left: 1px solid var(--line);
  }
  dt {
    color: var(--muted);
    font-size: 0.75rem;
  }
  dd {
    font-size: 1.4rem;
    font-weight: 600;
    line-height: 1.15;
  }
  p {
    margin-top: 6px;
    font-size: 0.75rem;
    line-height: 1.3;
  }
</style>
