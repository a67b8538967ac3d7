<!-- @component One puzzle at the table. Mount it afresh for each. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { actionFor } from '$lib/play/shortcuts.js';
  import { settings } from '$lib/settings.svelte.js';
  import HowToPlayDialog from '$lib/ui/HowToPlayDialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { usesKeyboard } from '$lib/ui/keyboard-use.js';
  import { sentence } from '$lib/words.js';
  import { Table } from '@patience/board';
  import { legalMoves, viewOf, type View } from '@patience/rules';
  import { whyStuck } from '@patience/session';
  import { getAbortSignal, tick, untrack } from 'svelte';
  import { Attempt } from './attempt.svelte.js';
  import type { Opened } from './open.js';
  import Panel from './Panel.svelte';
  import Talon from './Talon.svelte';

  let { puzzle, key, title, facts, own, next }: Opened = $props();

  const attempt = untrack(() => new Attempt(puzzle, key));
  const { rules } = attempt.puzzle;

  let screen: HTMLElement | undefined;
  let table: Table;
  let reading = $state(false);
  let copied = $state('');

  const { position, move } = $derived(attempt.state.game.point);
  const shown = $derived(attempt.step === undefined ? undefined : attempt.steps.at(attempt.step));
  const view = $derived((shown?.view as View | undefined) ?? viewOf(position));
  const stock = $derived(view.seenStock ?? position.stock.slice(position.stock.length - view.stock));
  const lit = $derived(attempt.state.why?.cards);
  const open = $derived(attempt.open);

  $effect(() => void attempt.prepare(getAbortSignal()));

  // The table and the panel take turns, and the keyboard's focus goes with them.
  $effect(() => {
    void [open, attempt.state.ruling === 'right', attempt.step === undefined];
    void tick().then(() => {
      if (!screen || !usesKeyboard()) return;
      if (open) table.focus();
      else screen.querySelector<HTMLElement>('[data-main]')?.focus();
    });
  });

  function onkeydown(event: KeyboardEvent): void {
    const action = reading ? undefined : actionFor(event);
    if (action === 'undo') attempt.takeBack();
    else if (action === 'draw' && open) table.turnStock();
    else if (action === 'table' && open) table.focus();
    else return;
    event.preventDefault();
  }

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.href);
      copied = 'Link copied';
    } catch {
      copied = 'Copy the link from the address bar';
    }
  }
</script>

<svelte:window {onkeydown} />

<div bind:this={screen} class="screen puzzle-screen">
  <div class="heading" onfocusout={() => (copied = '')}>
    <a class="button icon" href={resolve('/puzzles/')} aria-label="Puzzles" title="Puzzles"><Icon name="back" /></a>
    <div class="grow">
      <h1>{title}</h1>
      <small aria-live="polite">{copied || facts}</small>
    </div>
    <IconButton icon="help" label="How to play" onclick={() => (reading = true)} />
    {#if !own}<IconButton icon="share" label="Copy link" onclick={copyLink} />{/if}
  </div>
  <div class="table">
    <Table
      bind:this={table}
      {view}
      {rules}
      moves={attempt.state.game.point.depth}
      legal={open ? legalMoves(rules, position) : []}
      onmove={open ? (tried) => attempt.play(tried) : undefined}
      onstuck={(card) => (attempt.remark = sentence(whyStuck(attempt.state.game, card)))}
      hint={shown?.move}
      {lit}
      lastMove={move ?? undefined}
      fourColour={settings.current.fourColour}
    />
  </div>
  {#if rules.stock}<Talon waste={view.waste} {stock} {lit} />{/if}
  <Panel {attempt} {own} {next} />
</div>
{#if reading}<HowToPlayDialog {rules} onclose={() => (reading = false)} />{/if}

<style>
  .puzzle-screen {
    grid-template: 'heading' auto 'table' minmax(0, 1fr) 'talon' auto 'panel' auto / minmax(0, 1fr);
  }
  @media (orientation: landscape) and (width >= 560px) {
    .puzzle-screen {
      grid-template:
        'heading heading' auto 'table panel' minmax(0, 1fr) 'talon panel' auto
        / minmax(0, 1fr) clamp(13rem, 27vw, 23rem);
    }
  }
  .table {
    grid-area: table;
  }
</style>
