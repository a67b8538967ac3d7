<!-- @component The comments on the move being looked at, each with the means to edit or delete it. -->
<script lang="ts">
  import { MAX_TEXT, type Move } from '@patience/engine';
  import { movesTo, type Edit } from '@patience/replay';
  import IconButton from './IconButton.svelte';
  import type { Replay } from './replay.svelte.js';

  interface Props {
    replay: Replay;
    onedit: (edit: Edit) => void;
    ondelete: (event: MouseEvent, text: string) => void;
    /** Called when the editor closes, taking the focus with it. */
    onclose: () => void;
  }

  let { replay, onedit, ondelete, onclose }: Props = $props();

  /** The editor keeps to its own move, so that stepping through the game does not lose what has been typed. */
  let editing: { readonly moves: Move[]; readonly replaces: string } | undefined = $state.raw();
  let draft = $state('');

  function open(text: string): void {
    replay.playing = false;
    [editing, draft] = [{ moves: movesTo(replay.node), replaces: text }, text];
  }

  function startTyping(field: HTMLTextAreaElement): void {
    field.focus({ preventScroll: true });
    field.form?.scrollIntoView({ block: 'nearest' });
  }

  function close(): void {
    editing = undefined;
    onclose();
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (editing) onedit({ type: 'comment', ...editing, text: draft.trim() });
    close();
  }
</script>

<div class="comments" aria-live="polite">
  {#if editing}
    <form onsubmit={save}>
      <label>
        Comment on {editing.moves.length > 0 ? `move ${editing.moves.length}` : 'the start'}
        <textarea
          class="plain"
          rows="3"
          maxlength={MAX_TEXT}
          bind:value={draft}
          onkeydown={({ key }) => key === 'Escape' && close()}
          {@attach startTyping}></textarea>
      </label>
      <button class="plain" disabled={!draft.trim()}>Save</button>
      <button type="button" class="plain" onclick={close}>Cancel</button>
    </form>
  {:else}
    {#each replay.node.comments as text, i (i)}
      <div class="comment">
        <p>{text}</p>
        <IconButton icon="edit" label="Edit comment" onclick={() => open(text)} />
        <IconButton icon="delete" label="Delete comment" onclick={(event) => ondelete(event, text)} />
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
    width: 100%;
    padding: 6px 8px;
    /* iOS zooms in on a field whose type is smaller. */
    font-size: max(1em, 16px);
    resize: vertical;
  }
</style>
