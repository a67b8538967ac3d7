<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import Icon from '$lib/ui/Icon.svelte';
  import { GAMES, MAX_DEAL } from '@patience/rules';

  interface Props {
    busy: boolean;
    failure: string | undefined;
    onopen: (source: File | string) => void;
  }

  let { busy, failure, onopen }: Props = $props();

  let text = $state('');
  let game = $state(GAMES[0].name);
  let deal = $state(1);
  let alert: HTMLElement | undefined = $state();

  $effect(() => alert?.scrollIntoView({ block: 'nearest' }));

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.[0]) onopen(input.files[0]);
    // The same file, once mended, must count as a new choice.
    input.value = '';
  }

  function openPasted(event: SubmitEvent): void {
    event.preventDefault();
    onopen(text);
  }

  function watch(event: SubmitEvent): void {
    event.preventDefault();
    void goto(resolve(`/replay/?solve=${game}&deal=${deal}`));
  }
</script>

<div class="page">
  <h1>Replay</h1>
  <p>
    Step through a game, try other moves, and find the one that lost it. Your own games are in your
    <a href={resolve('/history/')}>history</a>. Stuck in a game elsewhere?
    <a href={resolve('/position/')}>Enter a position</a>.
  </p>
  {#if failure}<p class="panel failure" role="alert" bind:this={alert}>{failure}</p>{/if}
  {#if busy}<p class="panel busy" role="status">Opening the game…</p>{/if}
  <div class="ways">
    <form class="panel" onsubmit={openPasted}>
      <h2>Open a game</h2>
      <label>
        Paste a link, a record or a log
        <textarea rows="4" spellcheck="false" autocapitalize="off" required bind:value={text}></textarea>
      </label>
      <div class="buttons">
        <button class="button primary">Open</button>
        <label class="button file">
          <Icon name="upload" /> Choose a file <input class="spoken" type="file" onchange={choose} />
        </label>
      </div>
      <p class="muted">Or drop a file anywhere on this page. It never leaves your device.</p>
    </form>
    <form class="panel" onsubmit={watch}>
      <h2>Watch a solution</h2>
      <label>
        Game
        <select bind:value={game}>
          {#each GAMES as { name, title } (name)}<option value={name}>{title}</option>{/each}
        </select>
      </label>
      <label>Deal number <input type="number" min="1" max={MAX_DEAL} required bind:value={deal} /></label>
      <div class="buttons"><button class="button primary"><Icon name="replay" /> Watch</button></div>
      <p class="muted">The solver sees every card, the face-down ones too.</p>
    </form>
  </div>
</div>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 20px;
  }
  form {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .panel {
    padding: 16px 20px;
  }
  .buttons {
    margin-top: auto;
  }
  label:not(.file) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    font-size: 0.9375rem;
  }
  textarea,
  select,
  [type='number'] {
    width: 100%;
    min-height: 44px;
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--page);
    font-size: 1rem;
  }
  textarea {
    font-family: ui-monospace, monospace;
    resize: vertical;
  }
  .button {
    white-space: normal;
  }
  .file:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .failure {
    border-color: var(--danger);
    color: var(--danger);
    overflow-wrap: anywhere;
  }
  /* Most games open at once, and then nothing should flash. */
  .page:has(.busy) {
    animation: wait 0s 250ms backwards;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
