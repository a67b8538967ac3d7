<!-- @component A game as a link or a file. The table loads it on demand: starting a game needs none of the formats. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { playPath } from '$lib/addresses.js';
  import { download, fileName } from '$lib/download.js';
  import { orRefusal } from '$lib/or-refusal.js';
  import { readStudy, type StudyEdit } from '$lib/storage/study.js';
  import type { Summary, Win } from '$lib/storage/summary.js';
  import { withNotes } from '$lib/storage/notes.js';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { capitalise, clockTime, sentence } from '$lib/words.js';
  import type { AnyGame } from '@patience/engine';
  import { buildTree, formatLink, formatLog, formatRecord, type Cursor } from '@patience/replay';
  import { resultText } from '@patience/session';
  import { onMount, untrack } from 'svelte';
  import { WinFacts } from './win-facts.svelte.js';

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

  const facts = untrack(() => summary?.win && new WinFacts(game, summary));
  const tree = $derived(place?.tree ?? withNotes(buildTree(game), notes ?? []).tree);
  /** Links and records have limits that a log has not. */
  const link = $derived(
    orRefusal(() => new URL(resolve(`/replay/#${formatLink(tree, place?.node, place?.line)}`), location.href).href),
  );

  let outcome = $state('');
  let field: HTMLInputElement | undefined = $state();
  let quote: HTMLElement | undefined = $state();

  /** A win as a short text, for a friend who has not played the deal yet. */
  function resultOf({ game: key, daily, deal, houseRules, practice }: Summary, win: Win): string {
    const path = playPath(key, { ...(daily ? { daily } : { deal }), rules: houseRules });
    return resultText(game, {
      moves: win.moves,
      // A game that was taken up from a replay may hold the solver's moves, or anyone's.
      assisted: win.assisted || practice === true,
      time: clockTime(win.milliseconds),
      par: facts?.par ?? undefined,
      daily,
      streak: facts?.streak,
      address: deal ? new URL(resolve(path), location.href).href : undefined,
    });
  }

  async function copy(what: 'link' | 'result', text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome = `${capitalise(what)} copied.`;
      onkept?.();
    } catch {
      if (what === 'link') field?.select();
      else if (quote) getSelection()?.selectAllChildren(quote);
      outcome = `This browser would not copy the ${what}. It is selected, so copy it by hand.`;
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

{#snippet buttons(what: 'link' | 'result', text: string, primary: boolean)}
  <div class="buttons">
    <button class={['button', { primary }]} onclick={() => copy(what, text)}>Copy {what}</button>
    {#if 'share' in navigator}
      {const data = $derived(what === 'link' ? { url: text } : { text })}
      <!-- Closing the system's share sheet rejects, and needs no answer. -->
      <button class="button" onclick={() => navigator.share(data).then(onkept, () => undefined)}>Send {what}…</button>
    {/if}
  </div>
{/snippet}

<!-- The sheet waits for the notes, so that nothing can be shared without them. -->
{#if notes !== undefined}
  <Dialog title="Share" {onclose}>
    {#if summary?.win}
      {const result = $derived(resultOf(summary, summary.win))}
      <p>Your result gives nothing away.</p>
      <blockquote class="sunken muted" bind:this={quote}>{result}</blockquote>
      {@render buttons('result', result, true)}
    {/if}
    {#if typeof link === 'string'}
      <p>
        The link holds the whole game{notes ? ', with its variations and comments' : ''}{place?.node.move
          ? ', and opens at this move'
          : ''}. Nothing is uploaded.
        {#if !notes}Any notes that you made in its replay could not be read, and are left out.{/if}
      </p>
      <input class="field" bind:this={field} aria-label="Link" readonly value={link} onfocus={() => field?.select()} />
      {@render buttons('link', link, !summary?.win)}
    {:else}
      <p>{sentence(link.message)}</p>
    {/if}
    <p role="status" {@attach (status) => void (outcome && status.scrollIntoView({ block: 'nearest' }))}>{outcome}</p>
    <div class="buttons">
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
  blockquote {
    white-space: pre-line;
  }
</style>
