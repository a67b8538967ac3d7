<!-- @component A table, a scrubber and a move list for a `Replay`. It fills its parent. -->
<script lang="ts" module>
  import type { TreeNode } from '@patience/replay';
  import type { Snippet } from 'svelte';
  import type { Replay } from './replay.svelte.js';

  export interface ReplayViewerProps {
    replay: Replay;
    fourColour?: boolean;
    /** Takes the arrow keys from the whole page, and not only while focus is in the viewer. */
    pageKeys?: boolean;
    /** Hides the move list and the comments, which may give an answer away. */
    concealed?: boolean;
    /** A word to show beside a move. */
    badgeOf?: (node: TreeNode) => string | undefined;
    /** Drawn along the scrubber, from the deal at its left edge to the line's end at its right. */
    strip?: Snippet;
    /** Drawn above the move list. */
    header?: Snippet;
    /** Drawn below the move list, or on a small screen behind its More button. */
    footer?: Snippet;
    /** Whether the More button is pressed, which hides the header and the move list. Bind to it to bring them back. */
    more?: boolean;
    /** Called when the face-down cards are asked for. */
    onreveal?: () => void;
  }
</script>

<script lang="ts">
  import { MAX_TEXT } from '@patience/engine';
  import { PatienceError, cardLabel, hidesCards, legalMoves, viewOf } from '@patience/rules';
  import Frame from '../Frame.svelte';
  import Notice from '../Notice.svelte';
  import Table from '../table/Table.svelte';
  import { steer } from './keys.js';
  import MoveList from './MoveList.svelte';
  import Transport from './Transport.svelte';

  let {
    replay,
    fourColour,
    pageKeys,
    concealed,
    badgeOf,
    strip,
    header,
    footer,
    onreveal,
    more = $bindable(false),
  }: ReplayViewerProps = $props();

  let revealing = $state(false);
  let draft = $state('');
  let refusal: string | undefined = $derived(void replay.node);

  const scrubbing = $derived(replay.scrubbing);
  const rules = $derived(replay.game.rules);
  const position = $derived(replay.node.position);
  const shared = $derived(replay.sharedDepth);
  const revealed = $derived(
    revealing && hidesCards(rules)
      ? { columns: position.columns.map((cards, i) => cards.slice(0, position.faceDown[i])), stock: position.stock }
      : undefined,
  );

  function attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      if (!(error instanceof PatienceError)) throw error;
      refusal = error.message;
    }
  }

  function addComment(event: SubmitEvent): void {
    event.preventDefault();
    attempt(() => {
      replay.comment(draft.trim());
      [draft, more] = ['', false];
    });
  }

  const onkeydown = (event: KeyboardEvent): void => steer(replay, event);
</script>

<svelte:window onkeydown={pageKeys ? onkeydown : undefined} />

<Frame>
  <!-- svelte-ignore a11y_no_static_element_interactions (the keys are shortcuts for the buttons inside) -->
  <div class={['viewer', { more, concealed }]} {onkeydown}>
    <div class="table">
      <Table
        view={viewOf(position)}
        legal={legalMoves(rules, position)}
        {rules}
        onmove={(move) => attempt(() => replay.play(move))}
        animate={!scrubbing}
        announce={!scrubbing}
        {fourColour}
        lastMove={scrubbing ? undefined : (replay.node.move ?? undefined)}
        {revealed}
      />
      <Notice text={refusal} />
    </div>
    <div class="transport"><Transport {replay} {strip} bind:more /></div>
    <div class="side">
      <div class="moves">
        {@render header?.()}
        {#if !concealed}
          {#if replay.line !== replay.tree.mainLine}
            <p class="branch">
              Variation from move {shared + 1}
              <button type="button" class="plain" onclick={() => replay.enter(replay.tree.mainLine[shared])}>
                Back to the main line
              </button>
            </p>
          {/if}
          <MoveList {replay} {badgeOf} />
          <div class="comments" aria-live="polite">
            {#each replay.node.comments as text, i (i)}<p>{text}</p>{/each}
          </div>
        {/if}
      </div>
      <div class="tools">
        {#if !concealed}
          <form onsubmit={addComment}>
            <input
              class="plain"
              aria-label="Comment"
              placeholder="Add a comment"
              maxlength={MAX_TEXT}
              bind:value={draft}
              onfocus={() => (replay.playing = false)}
            />
            <button class="plain" disabled={!draft.trim()}>Add</button>
          </form>
        {/if}
        {#if hidesCards(rules)}
          <label>
            <input
              type="checkbox"
              bind:checked={revealing}
              onchange={({ currentTarget }) => currentTarget.checked && onreveal?.()}
            />
            Show face-down cards
          </label>
          {#if revealed?.stock.length}
            <p class="stock">Stock, next card first: {revealed.stock.map(cardLabel).join(' ')}</p>
          {/if}
        {/if}
        {@render footer?.()}
      </div>
    </div>
  </div>
</Frame>

<style>
  .viewer {
    display: grid;
    grid-template: 'table side' minmax(0, 1fr) 'transport side' auto / minmax(0, 1fr) clamp(290px, 26cqw, 380px);
    height: 100%;
  }
  .table {
    position: relative;
    grid-area: table;
  }
  .transport {
    grid-area: transport;
  }
  .side,
  .moves,
  .tools {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
  .side {
    grid-area: side;
    padding: 12px;
    overflow-y: auto;
    border-left: 1px solid var(--frame-rule);
    overflow-wrap: anywhere;
  }
  :not(.concealed) > * > .moves {
    flex: 1;
  }
  /* A small screen has room for the moves or for the tools, and the More button swaps them. */
  @container frame (max-height: 480px) or (max-width: 539px) or ((orientation: portrait) and (max-width: 900px)) {
    .viewer {
      grid-template: 'table' min(56cqh, 110cqw) 'transport' auto 'side' minmax(0, 1fr) / minmax(0, 1fr);
    }
    .viewer:not(.concealed) {
      --transport-more: visible;
    }
    .side {
      padding: 2px 10px 8px;
      border: 0;
    }
    .more:not(.concealed) .moves,
    .viewer:not(.more, .concealed) .tools {
      display: none;
    }
  }
  @container frame (max-height: 480px) and (min-width: 540px) {
    .viewer {
      --transport-button: 34px;
      grid-template: 'table transport' auto 'table side' minmax(0, 1fr) / minmax(0, 1fr) 290px;
    }
  }
  p,
  form {
    margin: 0;
  }
  form,
  label,
  .branch {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  .branch {
    justify-content: space-between;
    font-size: 0.9em;
  }
  button {
    flex: none;
  }
  form input {
    flex: 1;
    min-width: 0;
  }
  [type='checkbox'] {
    width: 20px;
    height: 20px;
    margin: 2px;
    accent-color: var(--frame-accent);
  }
  .comments:empty {
    margin-bottom: -10px;
  }
  .comments p {
    padding: 6px 10px;
    border-left: 3px solid var(--frame-accent);
    background: var(--frame-wash);
    white-space: pre-wrap;
  }
  .stock {
    color: var(--frame-faint);
    font-size: 0.9em;
    font-variant-emoji: text;
  }
</style>
