<script lang="ts">
  import { resolve } from '$app/paths';
  import { tablePath } from '$lib/addresses.js';
  import { UnknownGameError } from '$lib/games/families.js';
  import { counts } from '$lib/history/attempts.js';
  import { nextTask } from '$lib/next-task.js';
  import { loadGame } from '$lib/storage/games.js';
  import { isOpen, lossTime, timePlayed, winOf, type Summary } from '$lib/storage/summary.js';
  import Icon from '$lib/ui/Icon.svelte';
  import { RESULTS, clockTime, counted, dayName, describeHouseRules, gameName, sentence } from '$lib/words.js';
  import { PatienceError } from '@patience/rules';

  interface Props {
    summary: Summary;
    /** Whether it has moves that the store has not taken. */
    unsaved: boolean;
    ondelete: () => void;
  }

  let { summary, unsaved, ondelete }: Props = $props();

  const id = $derived(summary.id);
  const name = $derived(gameName(summary));
  const win = $derived(winOf(summary));
  const { moves, milliseconds, assisted } = $derived(win ?? { ...summary, milliseconds: timePlayed(summary) });
  const stillLost = $derived(
    !win && summary.status === 'playing' && lossTime(summary) !== undefined && counts(summary),
  );
  let damaged = $derived(summary.damaged === true);
  /** Why it cannot be opened, if it is of a game that this release lacks. */
  let unknown: string | undefined = $state();
  const facts = $derived(
    [
      stillLost && `${summary.gaveUpAt === undefined ? 'ran out of moves' : 'given up'}, counts as a loss`,
      unsaved && 'not saved',
      summary.id !== summary.attempt && 'copy',
      counted(moves, 'move'),
      clockTime(milliseconds),
      dayName(summary.updated),
      summary.grade,
      assisted && 'assisted',
      summary.practice && 'practice',
      describeHouseRules(summary.houseRules),
    ].filter(Boolean),
  );

  // Damage to a log shows only when it is played, so each game in sight is played once the list is drawn.
  $effect(() => {
    const checked = id;
    nextTask()
      .then(() => loadGame(checked))
      .then(
        () => (damaged = false),
        (error: unknown) => {
          damaged ||= error instanceof PatienceError;
          if (error instanceof UnknownGameError) unknown = sentence(error.message);
        },
      );
  });
</script>

<li data-id={id}>
  <div class="grow">
    <p><b>{name}</b></p>
    <p class="muted">
      {#if damaged}
        <strong class="fault">{unknown ? 'Unknown game' : 'Damaged'}</strong> · {unknown ?? 'It cannot be opened.'} It is
        kept, and goes into exports as it is.
      {:else}
        <strong class={{ good: win }}>{RESULTS[win ? 'won' : summary.status]}</strong> · {facts.join(' · ')}
      {/if}
    </p>
  </div>
  <div class="spread">
    {#if isOpen(summary) && !damaged}
      <a class="button quiet" href={resolve(tablePath(summary))} aria-label="Continue {name}">Continue</a>
    {/if}
    {#if !damaged}
      <a class="button quiet" href={resolve(`/replay/?game=${id}`)} aria-label="Replay {name}">Replay</a>
    {/if}
    <button class="button icon" aria-label="Delete {name}" onclick={ondelete}><Icon name="trash" /></button>
  </div>
</li>

<style>
  .grow {
    flex-basis: 16rem;
  }
</style>
