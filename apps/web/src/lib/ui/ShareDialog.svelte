<!-- @component A game as a link or a file. The table loads it on demand: starting a game needs none of the formats. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import ShareResult from '$lib/daily/ShareResult.svelte';
  import { download, fileName } from '$lib/download.js';
  import { readStudy, type StudyEdit } from '$lib/storage/study.js';
  import type { Summary } from '$lib/storage/summary.js';
  import { withNotes } from '$lib/stored-notes.js';
  import { sentence } from '$lib/words.js';
  import type { AnyGame } from '@patience/engine';
  import { buildTree, formatLink, formatLog, formatRecord, type Cursor } from '@patience/replay';
  import { PatienceError } from '@patience/rules';
  import { onMount } from 'svelte';
  import Dialog from './Dialog.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    game: AnyGame;
    /** The player's own record of it. Its stored notes are added to the game, and a win's result is offered too. */
    summary?: Summary;
    /** The game's tree, and the line and the move in it at which the link opens. */
    place?: Cursor;
    /** Called once the game has been copied, sent or downloaded. */
    onkept?: () => void;
    onclose: () => void;
  }

  let { game, summary, place, onkept, onclose }: Props = $props();

  /** The stored notes, once they have been read. It is `null` if the store could not be read. */
  // svelte-ignore state_referenced_locally
  let notes: readonly StudyEdit[] | null | undefined = $state.raw(summary ? undefined : []);
  onMount(async () => {
    if (summary) notes = await readStudy(summary.id).catch(() => null);
  });

  const tree = $derived(place?.tree ?? withNotes(buildTree(game), notes ?? []).tree);
  const link = $derived(
    orRefusal(() => new URL(resolve(`/replay/#${formatLink(tree, place?.node, place?.line)}`), location.href).href),
  );

  let outcome = $state('');
  let field: HTMLInputElement | undefined = $state();

  /** Links and records have limits that a log has not. */
  function orRefusal(format: () => string): string | PatienceError {
    try {
      return format();
    } catch (error) {
      if (error instanceof PatienceError) return error;
      throw error;
    }
  }

  async function copy(text: string): Promise<void> {
    field?.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome = 'Link copied.';
      onkept?.();
    } catch {
      outcome = 'This browser would not copy the link. It is selected, so copy it by hand.';
    }
  }

  function save(extension: string, text: string): void {
    download(fileName(game, extension), text);
    onkept?.();
  }

  function saveRecord(): void {
    const record = orRefusal(() => formatRecord(tree.game));
    if (typeof record === 'string') save('patience', record);
    else outcome = sentence(record.message);
  }
</script>

<!-- The sheet waits for the notes, so that nothing can be shared without them. -->
{#if notes !== undefined}
  <Dialog title="Share" {onclose}>
    {#if summary?.win}<ShareResult {game} {summary} win={summary.win} />{/if}
    {#if typeof link === 'string'}
      <p>
        The link holds the whole game{notes ? ', with its variations and comments' : ''}{place?.node.move
          ? ', and opens at this move'
          : ''}. Nothing is uploaded.
        {#if !notes}Any notes that you made in its replay could not be read, and are left out.{/if}
      </p>
      <div class="buttons">
        <input
          class="field"
          bind:this={field}
          aria-label="Link"
          readonly
          value={link}
          onfocus={() => field?.select()}
        />
        <button class={['button', { primary: !summary?.win }]} onclick={() => copy(link)}>Copy link</button>
        {#if 'share' in navigator}
          <!-- Closing the system's share sheet rejects, and needs no answer. -->
          <button class="button" onclick={() => navigator.share({ url: link }).then(onkept, () => undefined)}>
            Send…
          </button>
        {/if}
      </div>
    {:else}
      <p>{sentence(link.message)}</p>
    {/if}
    <p role="status" {@attach (status) => void (outcome && status.scrollIntoView({ block: 'nearest' }))}>{outcome}</p>
    <div class="buttons files">
      <button class="button" onclick={saveRecord}><Icon name="download" /> Download record</button>
      <button class="button" onclick={() => save('jsonl', formatLog(tree.game))}>
        <Icon name="download" /> Download log
      </button>
    </div>
    <p class="muted">
      A record is short text that you can read and edit. A log also keeps times, and the order of undos.
    </p>
  </Dialog>
{/if}

<style>
  .files .button {
    flex: auto;
  }
  input {
    flex: 1 1 6em;
    min-width: 0;
  }
  [role='status']:empty {
    margin-top: -14px;
  }
</style>
