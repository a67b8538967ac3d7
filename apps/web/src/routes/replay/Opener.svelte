<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import FileButton from '$lib/ui/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Job } from '$lib/ui/job.svelte.js';
  import Select from '$lib/ui/Select.svelte';
  import { GAMES, MAX_DEAL } from '@patience/rules';

  let { opening, onopen }: { opening: Job; onopen: (source: File | string) => void } = $props();

  const { busy, failure } = $derived(opening);

  let text = $state('');
  let game = $state(GAMES[0].name);
  let deal = $state(1);
  const id = $props.id();

  function openPasted(event: SubmitEvent): void {
    event.preventDefault();
    onopen(text);
  }

  function watch(event: SubmitEvent): void {
    event.preventDefault();
    void goto(resolve(`/replay/?solve=${game}&deal=${deal}`));
  }
</script>

<div class={['page', { late: busy }]}>
  <h1>Replay</h1>
  <p>
    Step through a game, try other moves, and find the one that lost it. Your own games are in your
    <a href={resolve('/history/')}>history</a>. Stuck in a game elsewhere?
    <a href={resolve('/position/')}>Enter a position</a>.
  </p>
  {#if failure}<p class="panel fault" role="alert" {@attach (alert) => alert.scrollIntoView({ block: 'nearest' })}>
      {failure}
    </p>{/if}
  {#if busy}<p class="panel" role="status">Opening the game…</p>{/if}
  <div class="side-by-side">
    <form class="panel stack" onsubmit={openPasted}>
      <h2>Open a game</h2>
      <label for="{id}-text">Paste a link, a record or a log</label>
      <textarea id="{id}-text" class="field" rows="4" spellcheck="false" autocapitalize="off" required bind:value={text}
      ></textarea>
      <div class="buttons">
        <button class="button primary">Open</button>
        <FileButton label="Choose a file" onfile={onopen} />
      </div>
      <p class="muted">Or drop a file anywhere on this page. It never leaves your device.</p>
    </form>
    <form class="panel stack" onsubmit={watch}>
      <h2>Watch a solution</h2>
      <Select label="Game" options={GAMES} value={game} onchange={(name) => (game = name)} />
      <div class="spread">
        <label for={id}>Deal number</label>
        <input {id} class="field" type="number" min="1" max={MAX_DEAL} required bind:value={deal} />
      </div>
      <button class="button primary"><Icon name="replay" /> Watch</button>
      <p class="muted">The solver sees every card, the face-down ones too.</p>
    </form>
  </div>
</div>
