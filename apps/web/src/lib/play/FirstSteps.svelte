<!-- @component A few tips beside a first game, each ended by doing what it says. Taps pass through it to the cards. -->
<script lang="ts">
  import { lessonProgress, saveProgress, type Progress } from '$lib/lesson/progress.js';
  import { stepsFor } from '$lib/lesson/steps.js';
  import { ask } from '$lib/solver/client.js';
  import { recentGames } from '$lib/storage/games.js';
  import { hidesCards, type Move } from '@patience/rules';
  import { getAbortSignal, untrack } from 'svelte';
  import type { PlayState } from './play-state.svelte.js';

  interface Props {
    play: PlayState;
    /** Whether something else has the player's attention. */
    hidden: boolean;
    /** Gets the move to point out, and the kind of piles to light, which goes in the table's `data-lights`. */
    onshow: (taught: { move?: Move; lights?: string }) => void;
  }

  let { play, hidden, onshow }: Props = $props();

  /** A tip that is not taken up within this many moves makes way for the next. The first waits for a card to move. */
  const MOVES_PER_TIP: number = 3;

  let progress = $state(lessonProgress());
  let moves = 0;
  let losing: readonly Move[] = $state.raw([]);

  const steps = $derived(stepsFor(play.rules));
  const at = $derived(typeof progress === 'number' ? Math.min(progress, steps.length - 1) : -1);
  const step = $derived(hidden ? undefined : steps[at]);
  const tip = $derived(step?.tip({ rules: play.rules, view: play.view, legal: play.legal, losing }));

  function goTo(next: Progress): void {
    [progress, moves] = [next === steps.length ? 'done' : next, 0];
    saveProgress(progress);
  }

  // Someone who has games from before the lesson existed, or from an import, needs none.
  if (lessonProgress() === undefined) {
    const mine = untrack(() => play.saver.summary);
    void recentGames().then(({ games }) =>
      goTo(mine.begun || games.some(({ begun, id }) => begun && id !== mine.id) ? 'done' : 0),
    );
  }

  $effect(() => {
    const listener = play.session.actor.on('appended', ({ event }) => {
      if (!steps[at] || event.type !== 'move' || event.auto) return;
      if (steps[at].isLearntBy(event.move) || (at > 0 && ++moves >= MOVES_PER_TIP)) goTo(at + 1);
    });
    return () => listener.unsubscribe();
  });
  // With every card face up, one first move in several loses, and a newcomer must not be told to make it.
  $effect(() => {
    const [move, signal] = [tip?.move, getAbortSignal()];
    if (!move || hidesCards(play.rules) || play.game.point.depth > 0) return;
    ask('judge', [play.rules, play.position, move], { signal }).then(
      (verdict) => verdict === 'unwinnable' && (losing = [...losing, move]),
      () => undefined,
    );
  });
  $effect(() => onshow({ move: tip?.move, lights: tip && step?.lights }));
</script>

<div aria-live="polite">
  {#if step && tip}
    <aside class="panel row floating" aria-label="First steps">
      <p class="grow"><b class="good">{step.name} <small>{at + 1} of {steps.length}</small></b>{tip.text}</p>
      <div class="choices">
        {#if at < steps.length - 1}
          <button class="button" onclick={() => goTo(at + 1)}>Next</button>
          <button class="button quiet" onclick={() => goTo('done')}>Skip</button>
        {:else}
          <button class="button" onclick={() => goTo('done')}>Got it</button>
        {/if}
      </div>
    </aside>
  {/if}
</div>

<style>
  aside {
    width: min(36rem, 100vw - 20px);
    padding-block: 6px;
    font-size: clamp(0.875rem, 1.9vh, 1.05rem);
    line-height: 1.35;
    pointer-events: none;
  }
  b {
    display: block;
  }
  .choices {
    display: grid;
    pointer-events: auto;
  }
  @media (width >= 640px) {
    .choices {
      display: flex;
    }
  }
  /* On a phone on its side the columns reach the bottom edge, so it is as low as it can be. */
  @media (height < 500px) and (width >= 640px) {
    aside {
      width: calc(100vw - 20px);
      padding-block: 2px;
      font-size: 0.8rem;
    }
    b {
      display: none;
    }
  }
  :global([data-lights='foundations'] [data-pile^='f']),
  :global([data-lights='cells'] [data-pile^='c']) {
    box-shadow:
      0 0 0 2px #ffd54a,
      0 0 12px 2px #ffd54a99;
  }
</style>
