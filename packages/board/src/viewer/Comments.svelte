<!-- @component The comments on the move being looked at, each with the means to edit or delete it. -->
<script lang="ts">
  import IconButton from './IconButton.svelte';
  import type { Replay } from './replay.svelte.js';

  type Handler = (text: string) => void;

  let { replay, onedit, ondelete }: { replay: Replay; onedit: Handler; ondelete: Handler } = $props();
</script>

<div class="comments" aria-live="polite">
  {#each replay.node.comments as text, i (i)}
    <div class="comment">
      <p>{text}</p>
      <IconButton icon="Edit" label="Edit comment" disabled={replay.typing} onclick={() => onedit(text)} />
      <IconButton icon="Delete" label="Delete comment" onclick={() => ondelete(text)} />
    </div>
  {/each}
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
    padding: 7px 10px;
    white-space: pre-wrap;
  }
</style>
