<!-- @component One game at the table, with everything around it. Mount it afresh for each game. -->
<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { nextDealPath } from '$lib/deals/house-rules.js';
  import { isInPlay } from '$lib/history/attempts.js';
  import { lessonProgress } from '$lib/lesson/progress.js';
  import { nextTask } from '$lib/next-task.js';
  import { settings } from '$lib/settings.svelte.js';
  import { usesKeyboard } from '$lib/ui/keyboard-use.js';
  import LazySheet from '$lib/ui/LazySheet.svelte';
  import { Table } from '@patience/board';
  import { finishCostsPoints } from '@patience/engine';
  import type { Move, AnyRules } from '@patience/rules';
  import { tick, untrack } from 'svelte';
  import { Advice } from './advice.svelte.js';
  import Controls from './Controls.svelte';
  import type EndingPanel from './Ending.svelte';
  import Heading from './Heading.svelte';
  import type { DialogName } from './Sheets.svelte';
  import type { Opened } from './open.js';
  import { PlayState } from './play-state.svelte.js';
  import { actionFor, type Action } from './shortcuts.js';
  import Toast from './Toast.svelte';

  let { usual, saver, dealt, warning }: Opened & { usual: AnyRules } = $props();

  const play = untrack(() => new PlayState(saver));
  const advice = new Advice(play, (move) => {
    advice.step = undefined;
    table.play(move);
  });
  play.message = untrack(() => (warning ? { text: warning } : undefined));

  let table: Table;
  let felt: HTMLElement | undefined;
  let dialog: DialogName | undefined = $state();
  /** What the first game's lesson points out. */
  let taught: { move?: Move; lights?: string } = $state.raw({});
  let footer = $state(0);

  const paused = $derived(play.pause.on);
  const hand = $derived(settings.current.leftHanded ? 'left' : 'right');
  const ending = $derived(advice.deadEnd ? 'dead-end' : play.status === 'playing' ? undefined : play.status);

  // The table announces a move in a task of its own. The result waits behind it, so that it is heard second.
  let shownEnding: typeof ending = $state();
  $effect(() => {
    const next = play.settled ? ending : undefined;
    const timer = setTimeout(() => (shownEnding = next));
    return () => clearTimeout(timer);
  });

  // No game ends before it starts, so the result's panel is fetched once the first move has been painted.
  let Ending: typeof EndingPanel | undefined = $state.raw();
  $effect(() => {
    if (Ending || (play.game.point.depth === 0 && !ending)) return;
    // If it cannot be had, the controls and the menu still lead on.
    nextTask()
      .then(() => import('./Ending.svelte'))
      .then(
        (module) => (Ending = module.default),
        () => undefined,
      );
  });

  /** The table gets its size, and so its cards, in its first frame. Fetching the tips must not hold that up. */
  const cardsDrawn = new Promise(requestAnimationFrame).then(nextTask);

  const ACTIONS: Readonly<Record<Action, () => void>> = {
    undo: () => play.send({ type: 'undo' }),
    redo: () => play.send({ type: 'redo' }),
    // A second press plays the hint that is showing.
    hint: () => (play.message?.move ? play.message.action?.run() : play.status === 'playing' && void advice.hint()),
    draw: () => table.turnStock(),
    pause: () => (play.pause.on = !paused && play.status === 'playing'),
    new: () => (isInPlay(saver.summary) ? (dialog = 'give-up') : deal()),
    menu: () => (dialog = 'menu'),
    keys: () => (dialog = 'keys'),
    table: () => table.focus(),
    dismiss: () => (play.message = undefined),
  };

  function deal(): void {
    if (isInPlay(saver.summary)) saver.giveUp();
    void goto(resolve(nextDealPath(usual, play.rules)));
  }

  const WHILE_PAUSED: readonly Action[] = ['pause', 'new', 'menu', 'keys'];

  /** Every action is about the game, so the table first leaves any plan that it is showing. */
  function act(action: Action): void {
    advice.step = undefined;
    if (!paused || WHILE_PAUSED.includes(action)) ACTIONS[action]();
  }

  function onkeydown(event: KeyboardEvent): void {
    const action = dialog ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    act(action);
  }

  const onopen = (next: DialogName): void => void (dialog = next);
  const onclose = (): void => (dialog = undefined);

  /** Catches the focus when whatever had it has gone. Only a keyboard wants a card ringed. */
  async function catchFocus(): Promise<void> {
    await tick();
    if (!felt || document.activeElement !== document.body) return;
    if (usesKeyboard()) table.focus();
    else felt.focus({ preventScroll: true });
  }

  function watchForLostFocus(messages: HTMLElement): () => void {
    const observer = new MutationObserver(catchFocus);
    observer.observe(messages, { childList: true, subtree: true });
    return () => observer.disconnect();
  }

  // A hint names cards, and its plan shows them.
  $effect(() => void (paused && (play.message = undefined)));

  afterNavigate(catchFocus);
  $effect(() => void (dialog ?? (paused || catchFocus())));
</script>

<svelte:window {onkeydown} />

<div class="screen game-screen" data-status={play.status} data-saved={saver.saved}>
  <Heading summary={saver.summary} failing={saver.trouble !== undefined} {play} verdict={advice.verdict} />
  <div
    bind:this={felt}
    class="table"
    role="group"
    aria-label="Game"
    tabindex="-1"
    hidden={paused}
    data-lights={taught.lights}
  >
    <Table
      bind:this={table}
      view={advice.step?.view ?? play.view}
      legal={play.legal}
      rules={play.rules}
      moves={play.game.point.depth}
      onmove={advice.step ? undefined : (move) => play.move(move)}
      onstuck={(_, placed) => play.stuck(placed)}
      hint={(advice.step ?? play.message)?.move ?? taught.move}
      lit={play.message?.cards}
      plan={advice.step ? undefined : play.message?.plan}
      fourColour={settings.current.fourColour}
      hand={settings.current.stockAtTop ? undefined : hand}
      onfooter={(height) => (footer = height)}
      deal={dealt || undefined}
      celebrate={ending === 'won' && play.settled}
    />
  </div>
  {#if paused}
    <section class="paused" aria-label="Paused">
      <h2>Paused</h2>
      <button class="button floating" onclick={() => act('pause')} {@attach (button) => button.focus()}>Resume</button>
    </section>
  {/if}
  <div class={['over', { middle: ending === 'won' }]} style:margin-bottom="{footer}px" {@attach watchForLostFocus}>
    {#if lessonProgress() !== 'done'}
      {#await cardsDrawn.then(() => import('./FirstSteps.svelte')) then { default: FirstSteps }}
        <FirstSteps
          {play}
          hidden={paused || Boolean(play.message ?? ending) || advice.thinking}
          onshow={(shown) => (taught = shown)}
        />
      {:catch}
        <!-- The game can be played without it. -->
      {/await}
    {/if}
    {#if !paused}<Toast {play} {advice} />{/if}
    <div class="result" role="status" hidden={paused}>
      {#if Ending && ending && ending === shownEnding}
        {#key `${ending} ${advice.reminders}`}<Ending
            {ending}
            {usual}
            summary={saver.summary}
            {play}
            {advice}
            onshare={() => (dialog = 'share')}
          />{/key}
      {:else if play.settled && play.can('finish')}
        <button class="button floating" onclick={() => play.send({ type: 'finish' })}>
          Finish the game{#if play.scoring?.name === 'standard' && finishCostsPoints(play.game)}, at a cost in points{/if}
        </button>
      {/if}
    </div>
    {#if saver.trouble}
      {#await import('./SaveNotice.svelte') then { default: SaveNotice }}
        <SaveNotice {saver} />
      {:catch}
        <!-- The heading says so too. -->
      {/await}
    {/if}
  </div>
  <Controls {play} onaction={act} />
</div>

{#if settings.current.sound}
  {#await import('./Sounds.svelte') then { default: Sounds }}
    <Sounds {play} />
  {:catch}
    <!-- The game goes on in silence. -->
  {/await}
{/if}

{#if dialog}
  <LazySheet
    load={() => import('./Sheets.svelte')}
    props={{ dialog, usual, play, advice, ondeal: deal, onopen, onclose }}
  />
{/if}

<style>
  .game-screen {
    container: game-screen / size;
    grid-template: 'heading' auto 'table' minmax(0, 1fr) 'controls' auto / minmax(0, 1fr);
  }
  @media (width >= 640px) and (orientation: landscape) {
    .game-screen {
      grid-template: 'heading controls' auto 'table table' minmax(0, 1fr) / minmax(0, 1fr) auto;
    }
  }
  .table {
    grid-area: table;
    outline: none;
  }
  .paused {
    display: grid;
    grid-area: table;
    place-content: center;
    background: var(--felt);
    text-align: center;
  }
  .over {
    z-index: 1;
    display: flex;
    grid-area: table;
    flex-direction: column;
    align-items: center;
    justify-content: flex-end;
    min-height: 0;
    padding: 10px;
    pointer-events: none;
  }
  /*
   * With large text a result can be taller than the table, so it scrolls, with room for its shadow. Were its parent to
   * scroll instead, WebKit would clip a message that lies over the heading.
   */
  .result:not([hidden]) {
    display: grid;
    align-self: stretch;
    justify-items: center;
    margin: -10px;
    padding: 10px;
    overflow: hidden auto;
  }
  .middle .result {
    flex: 1;
  }
  .middle .result > :global(*) {
    margin-block: auto;
  }
</style>
