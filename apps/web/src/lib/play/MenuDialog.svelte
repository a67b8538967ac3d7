<script lang="ts">
  import { resolve } from '$app/paths';
  import { counts } from '$lib/history/attempts.js';
  import { ask } from '$lib/solver/client.js';
  import { isUnaided } from '$lib/storage/summary.js';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon, { type IconName } from '$lib/ui/Icon.svelte';
  import { canBeWon, gameName } from '$lib/words.js';
  import { dealPosition, isBuilder, type Deal } from '@patience/rules';
  import { getAbortSignal } from 'svelte';
  import type { Advice } from './advice.svelte.js';
  import type { PlayState } from './play-state.svelte.js';
  import type { DialogName } from './Sheets.svelte';

  interface Props {
    play: PlayState;
    advice: Advice;
    onopen: (dialog: DialogName) => void;
    onclose: () => void;
  }

  let { play, advice, onopen, onclose }: Props = $props();

  const GRADING_NODES: number = 5_000_000;

  let resigning = $state(false);
  let grading = $state(false);

  const { summary } = $derived(play.saver);
  const cost = $derived(
    summary.win
      ? 'Your win stays on record, but the game cannot be taken up again.'
      : counts(summary)
        ? 'It counts as a loss and cannot be taken up again.'
        : 'It does not count in your statistics, and cannot be taken up again.',
  );

  function proved(grade: string | undefined): string {
    const proof = summary.fair ? 'The hints have won it without peeking.' : `It ${canBeWon(play.rules)}.`;
    return `${grade ? `Graded ${grade}` : 'A winnable deal'}. ${proof}`;
  }

  async function grade(signal: AbortSignal): Promise<string> {
    const { rules, start } = play.game;
    const options = { nodes: GRADING_NODES, shorten: false };
    const { verdict } = await ask('solve', [rules, dealPosition(rules, start.cards), options], { signal });
    if (verdict === 'unwinnable') return 'This deal cannot be won.';
    if (verdict === 'unknown') return 'The solver could not decide this deal.';
    return proved(isBuilder(rules) ? await ask('gradeDeal', [rules, start.cards as Deal], { signal }) : undefined);
  }

  function goBack(): void {
    void advice.goBack();
    onclose();
  }

  function send(type: 'restart' | 'resign'): void {
    play.send({ type });
    onclose();
  }
</script>

{#snippet item(icon: IconName, label: string, onclick: () => void, enabled: boolean = true)}
  <button class="button quiet" disabled={!enabled} {onclick}><Icon name={icon} />{label}</button>
{/snippet}

<Dialog title={resigning ? 'Resign this game?' : gameName(summary)} {onclose}>
  {#if resigning}
    <p>{cost} You can still replay and review it.</p>
    <div class="buttons">
      <button class="button" onclick={onclose} {@attach (button) => button.focus()}>Keep playing</button>
      <button class="button danger" onclick={() => send('resign')}>Resign</button>
    </div>
  {:else}
    <p class="muted" role="status">
      {#if summary.grade ?? summary.winnable}
        {proved(summary.grade)}
      {:else if grading}
        {#await grade(getAbortSignal())}Solving…{:then words}{words}{:catch}The solver did not answer.{/await}
      {:else}
        <button class="link" onclick={() => (grading = true)}>
          {isBuilder(play.rules) ? 'Grade this deal' : 'Can this deal be won?'}
        </button>
      {/if}
    </p>
    <div class="side-by-side">
      {@render item('restart', 'Restart', () => send('restart'), play.can('restart'))}
      {@render item('undo', 'Last winnable', goBack, play.can('undo') && play.status !== 'won')}
      {@render item('flag', 'Resign', () => (resigning = true), play.can('resign'))}
      <a class="button quiet" href={resolve(`/replay/?game=${summary.id}`)}><Icon name="replay" />Replay</a>
      <a class="button quiet" href={resolve(`/replay/?game=${summary.id}&review`)}><Icon name="review" />Review</a>
      {@render item('share', 'Share', () => onopen('share'))}
    </div>
    {#if isUnaided(summary)}<p class="muted">Last winnable or Review marks this game as assisted.</p>{/if}
    <div class="side-by-side">
      {@render item('new', 'Deal options', () => onopen('options'))}
      {@render item('help', 'How to play', () => onopen('rules'))}
      {@render item('keyboard', 'Shortcuts', () => onopen('keys'))}
      <a class="button quiet" href={resolve('/history/')}><Icon name="history" />History</a>
      <a class="button quiet" href={resolve('/statistics/')}><Icon name="statistics" />Statistics</a>
      {@render item('settings', 'Settings', () => onopen('settings'))}
    </div>
  {/if}
</Dialog>

<style>
  .side-by-side {
    --least: max(9.6rem, 30%);
    gap: 0;
    margin: 0 -10px -6px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
  .side-by-side .button {
    gap: 12px;
    justify-content: start;
    padding: 0 10px;
    color: inherit;
    font-weight: 500;
  }
  .button :global(svg) {
    color: var(--accent);
  }
</style>
