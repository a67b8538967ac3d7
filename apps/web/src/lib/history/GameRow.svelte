<script lang="ts">
  import { resolve } from '$app/paths';
  import { tablePath } from '$lib/addresses.js';
  import { describeHouseRules } from '$lib/deals/house-rules.js';
  import { isOpen, type Summary } from '$lib/storage/summary.js';
  import Icon from '$lib/ui/Icon.svelte';
  import { RESULTS, clockTime, counted, dayName, gameName } from '$lib/words.js';

  let { summary, ondelete }: { summary: Summary; ondelete?: () => void } = $props();

  const name = $derived(gameName(summary));
  const { moves, milliseconds, assisted } = $derived(summary.win ?? summary);
  const facts = $derived(
    [
      counted(moves, 'move'),
      clockTime(milliseconds),
      dayName(summary.updated),
      summary.grade,
      assisted && 'assisted',
      summary.practice && 'practice',
      describeHouseRules(summary.houseRules),
    ].filter(Boolean),
  );
</script>

<li>
  <div class="words">
    <p class="name">{name}</p>
    <p class="muted">
      <strong class={{ won: summary.win }}>{RESULTS[summary.win ? 'won' : summary.status]}</strong> · {facts.join(
        ' · ',
      )}
    </p>
  </div>
  <div class="actions">
    {#if isOpen(summary)}
      <a class="button quiet" href={resolve(tablePath(summary))} aria-label="Continue {name}">Continue</a>
    {/if}
    <a class="button quiet" href={resolve(`/replay/?game=${summary.id}`)} aria-label="Replay {name}">Replay</a>
    {#if ondelete}
      <button class="button quiet" aria-label="Delete {name}" onclick={ondelete}><Icon name="trash" /></button>
    {/if}
  </div>
</li>

<style>
  li {
    flex-wrap: wrap;
  }
  .words {
    flex: 1 1 16rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .name {
    font-weight: 550;
  }
  strong {
    font-weight: 600;
  }
  .won,
  a.button {
    color: var(--accent);
  }
  .actions {
    display: flex;
    margin-left: auto;
  }
  .button {
    min-height: 40px;
    padding: 0 10px;
    color: var(--muted);
    font-size: 0.875rem;
  }
</style>
