<!-- @component A few tips beside a first game, each ended by doing what it says. Taps pass through it to the cards. -->
<script lang="ts">
  import type { PlayState } from '$lib/play/play-state.svelte.js';
  import { ask } from '$lib/solver/client.js';
  import { recentGames } from '$lib/storage/games.js';
  import { hidesCards, type Move } from '@patience/rules';
  import { getAbortSignal, untrack } from 'svelte';
  import { lessonProgress, saveProgress, type Progress } from './progress.js';
  import { stepsFor } from './steps.js';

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
    <aside class="lesson" aria-label="First steps">
      <p><b>{step.name} <span>{at + 1} of {steps.length}</span></b>{tip.text}</p>
      <div>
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
    --focus: var(--accent);
    display: flex;
    gap: 10px;
    align-items: center;
    width: min(34rem, 100vw - 20px);
    padding: 8px 8px 8px 14px;
    border: 1px solid color-mix(in srgb, var(--accent) 60%, var(--surface));
    border-radius: 12px;
    background: var(--surface);
    color: var(--ink);
    font-size: 0.9rem;
    line-height: 1.35;
    box-shadow: var(--shadow);
  }
  p {
    flex: 1;
    min-width: 0;
  }
  b {
    display: block;
    color: var(--accent);
  }
  span {
    margin-left: 4px;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 400;
  }
  aside div {
    display: grid;
  }
  .button {
    min-height: 38px;
    padding: 0 0.7em;
    font-size: 0.875rem;
    pointer-events: auto;
  }
  .quiet {
    color: var(--muted);
  }
  @media (width >= 640px) {
    aside div {
      display: flex;
    }
  }
  @media (width >= 900px) and (height >= 700px) {
    aside {
      width: min(42rem, 100vw - 20px);
      margin-bottom: 24px;
      padding: 14px 14px 14px 20px;
      font-size: 1.05rem;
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
