<!-- @component A win as a short text, for a friend who has not played the deal yet. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { playPath } from '$lib/addresses.js';
  import type { Score, Summary } from '$lib/storage/summary.js';
  import { clockTime } from '$lib/words.js';
  import type { AnyGame } from '@patience/engine';
  import { resultText } from '@patience/session';
  import { untrack } from 'svelte';
  import { WinFacts } from './win-facts.svelte.js';

  let { game, summary, win }: { game: AnyGame; summary: Summary; win: Score } = $props();

  const facts = untrack(() => new WinFacts(game, summary));

  const text = $derived.by(() => {
    const { daily, deal, houseRules } = summary;
    const path = playPath(summary.game, { ...(daily ? { daily } : { deal }), rules: houseRules });
    return resultText(game, {
      moves: win.moves,
      // A game that was taken up from a replay may hold the solver's moves, or anyone's.
      assisted: win.assisted || summary.practice === true,
      time: clockTime(win.milliseconds),
      par: facts.par ?? undefined,
      daily,
      streak: facts.streak,
      address: deal ? new URL(resolve(path), location.href).href : undefined,
    });
  });

  let outcome = $state('');
  let shown: HTMLElement;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome = 'Result copied.';
    } catch {
      getSelection()?.selectAllChildren(shown);
      outcome = 'This browser would not copy it. It is selected, so copy it by hand.';
    }
  }
</script>

<section aria-label="Your result">
  <p>Your result gives nothing away.</p>
  <blockquote bind:this={shown}>{text}</blockquote>
  <div class="buttons">
    <button class="button primary" onclick={copy}>Copy result</button>
    {#if 'share' in navigator}
      <!-- Closing the system's share sheet rejects, and needs no answer. -->
      <button class="button" onclick={() => navigator.share({ text }).catch(() => undefined)}>Send result…</button>
    {/if}
    <p aria-live="polite">{outcome}</p>
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 8px;
    padding-bottom: 14px;
    border-bottom: 1px solid var(--line);
  }
  blockquote {
    margin: 0;
    padding: 10px 12px;
    border-radius: 10px;
    background: var(--sunken);
    font-size: 0.8125rem;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .buttons {
    align-items: center;
  }
</style>
