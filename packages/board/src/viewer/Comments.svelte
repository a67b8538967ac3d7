<!-- @component The comments on the move being looked at, each with the means to edit or delete it. -->
<script lang="ts">
  import { MAX_TEXT } from '@patience/engine';
  import { movesTo, type Edit } from '@patience/replay';
  import { tick } from 'svelte';
  import IconButton from './IconButton.svelte';
  import type { Replay } from './replay.svelte.js';
  import { nameMove } from './rows.js';

  interface Props {
    replay: Replay;
    onedit: (edit: Edit) => void;
    ondelete: (event: MouseEvent, text: string) => void;
    /** Called when the editor closes, taking the focus with it. */
    onclose: () => void;
  }

  let { replay, onedit, ondelete, onclose }: Props = $props();

  let field: HTMLTextAreaElement | undefined = $state();

  async function open(text: string): Promise<void> {
    replay.playing = false;
    replay.editing = { moves: movesTo(replay.node), replaces: text, text };
    await tick();
    field?.focus({ preventScroll: true });
    field?.form?.scrollIntoView({ block: 'nearest' });
  }

  function type(text: string): void {
    replay.editing &&= { ...replay.editing, text };
  }

  function close(): void {
    replay.editing = undefined;
    onclose();
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (replay.editing) onedit({ type: 'comment', ...replay.editing, text: replay.editing.text.trim() });
    close();
  }
</script>

<div class="comments" aria-live="polite">
  {#if replay.editing}
    <form onsubmit={save}>
      <label>
        Comment on {nameMove(replay.editing.moves.length)}
        <textarea
          class="plain"
          rows="3"
          maxlength={MAX_TEXT}
          bind:this={field}
          bind:value={() => replay.editing?.text ?? '', type}
          onkeydown={({ key }) => key === 'Escape' && close()}></textarea>
      </label>
      <button class="plain" disabled={!replay.editing.text.trim()}>Save</button>
      <button type="button" class="plain" onclick={close}>Cancel</button>
    </form>
  {:else}
    {#each replay.node.comments as text, i (i)}
      <div class="comment">
        <p>{text}</p>
        <IconButton icon="Edit" label="Edit comment" onclick={() => open(text)} />
        <IconButton icon="Delete" label="Delete comment" onclick={(event) => ondelete(event, text)} />
      </div>
    {/each}
  {/if}
</div>

<style>
  .comments:not(:has(*)) {
    margin-bottom: -10px;
  }
  .comment {
    display: flex;
    border-left: 3px solid var(--frame-accent);
    background: var(--frame-wash);
  }
  p {
    flex: 1;
    margin: 0;
    padding: 7px 10px;
    white-space: pre-wrap;
  }
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 0;
  }
  label {
    width: 100%;
    font-size: 0.9em;
  }
  form textarea.plain {
    display: block;
    padding: 6px 8px;
    resize: vertical;
  }
</style>
