<!-- @component A table, a scrubber and a move list for a `Replay`. It fills its parent. -->
<script lang="ts" module>
  import type { TreeNode } from '@patience/replay';
  import type { Card, Move, Pile } from '@patience/rules';
  import type { Snippet } from 'svelte';
  import type { TableProps } from '../table/Table.svelte';
  import type { Replay } from './replay.svelte.js';

  /** A face-down card in `lit` is shown, unless it is in the stock or has a twin. */
  export interface ReplayViewerProps extends Pick<TableProps, 'fourColour' | 'hint' | 'lit' | 'onerror'> {
    replay: Replay;
    /** Takes the arrow keys from the whole page, and not only while focus is in the viewer. */
    pageKeys?: boolean;
    /** Hides the move list and the comments, which may give an answer away. */
    concealed?: boolean;
    /** A word to show beside a move. */
    badgeOf?: (node: TreeNode) => string | undefined;
    /** Drawn along the scrubber, from the deal at its left edge to the line's end at its right. */
    strip?: Snippet;
    /** Drawn at the top of the side panel, and never scrolled or swapped out of sight. */
    notice?: Snippet;
    /** Drawn above the move list. */
    header?: Snippet;
    /** Drawn below the move list, or on a small screen behind its More button. */
    footer?: Snippet;
    /** Whether the More button is pressed, which hides the header and the move list. Bind to it to bring them back. */
    more?: boolean;
    /** Makes the moves that are played on the table, in place of `replay.play`. */
    onmove?: (move: Move) => void;
    /** Called when the face-down cards are asked for. */
    onreveal?: () => void;
  }
</script>

<script lang="ts">
  import { MAX_TEXT } from '@patience/engine';
  import { deletable, editsAdding, movesTo, type Edit } from '@patience/replay';
  import { PatienceError, cardLabel, faceDownIn, hidesCards, legalMoves, pilesOf, viewOf } from '@patience/rules';
  import { tick } from 'svelte';
  import Frame from '../Frame.svelte';
  import Table from '../table/Table.svelte';
  import Comments from './Comments.svelte';
  import IconButton from './IconButton.svelte';
  import { steer } from './keys.js';
  import MoveList from './MoveList.svelte';
  import Transport from './Transport.svelte';

  let {
    replay,
    pageKeys,
    concealed,
    badgeOf,
    strip,
    notice,
    header,
    footer,
    onmove = (move) => replay.play(move),
    onreveal,
    more = $bindable(false),
    ...looks
  }: ReplayViewerProps = $props();

  let revealing = $state(false);
  let refusal: string | undefined = $derived(void replay.node);
  /** The last deletion, which can be undone until the next change. */
  let deleted: { what: string; moves: readonly Move[]; undo: Edit[] } | undefined = $derived(void replay.tree);
  let field: HTMLTextAreaElement | undefined = $state();
  let undoButton: HTMLElement | undefined = $state();
  let root: HTMLElement;
  let movesPanel: HTMLElement;

  const { tree, node, scrubbing, sharedDepth, draft } = $derived(replay);
  const { position } = $derived(node);
  const rules = $derived(tree.game.rules);
  const canDelete = $derived(node.depth > sharedDepth && deletable(tree, node, replay.played).has(node));
  const editing = $derived(draft?.replaces !== undefined);
  const draftPlace = $derived(draft?.moves.length ? `move ${draft.moves.length}` : 'the start');
  const stock = $derived(pilesOf(rules).find(({ kind }) => kind === 'stock'));
  const toDraw = $derived(revealing && stock ? faceDownIn(position, stock).toReversed() : []);

  function revealed(pile: Pile): readonly (Card | undefined)[] {
    if (revealing) return faceDownIn(position, pile);
    if (pile.kind === 'stock' || pile.prefix) return [];
    const onlyLit = faceDownIn(position, pile).map((card) => (looks.lit?.includes(card) ? card : undefined));
    return onlyLit.some(Boolean) ? onlyLit : [];
  }

  function attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      if (!(error instanceof PatienceError)) throw error;
      refusal = error.message;
    }
  }

  /** For when the control that had the focus is gone. */
  async function focusMoves(): Promise<void> {
    await tick();
    movesPanel.focus({ preventScroll: true });
  }

  function typeComment(text: string): void {
    replay.draft = text || editing ? { moves: movesTo(node), ...draft, text } : undefined;
  }

  async function editComment(text: string): Promise<void> {
    [replay.draft, more] = [{ moves: movesTo(node), replaces: text, text }, true];
    await tick();
    field?.focus();
  }

  /** Enter adds a new comment. In an old one, it starts a line. */
  function onCommentKey(event: KeyboardEvent): void {
    if (event.isComposing || event.key !== (editing ? 'Escape' : 'Enter')) return;
    event.preventDefault();
    void closeComment(!editing);
  }

  async function closeComment(keep: boolean): Promise<void> {
    attempt(() => {
      if (keep && draft?.text.trim()) replay.edit({ type: 'comment', ...draft, text: draft.text.trim() });
      [replay.draft, more] = [undefined, false];
    });
    await tick();
    movesPanel.lastElementChild?.scrollIntoView({ block: 'nearest' });
    // On a small screen the field has just given way to the moves.
    (field?.offsetParent ? field : movesPanel).focus({ preventScroll: true });
  }

  async function remove(what: string, edit: Edit, undo: Edit[]): Promise<void> {
    replay.playing = false;
    attempt(() => {
      replay.edit(edit);
      deleted = { what, moves: edit.moves, undo };
    });
    await tick();
    undoButton?.focus();
  }

  function deleteVariation(): void {
    void remove('Variation', { type: 'delete-variation', moves: movesTo(node) }, editsAdding(node));
  }

  function deleteComment(text: string): void {
    const moves = movesTo(node);
    void remove('Comment', { type: 'delete-comment', moves, text }, [{ type: 'comment', moves, text }]);
  }

  function undoDeletion(): void {
    if (!deleted) return;
    const { moves, undo } = deleted;
    attempt(() => {
      for (const edit of undo) replay.edit(edit);
      replay.follow(moves, moves.length);
    });
    void focusMoves();
  }

  function backToMainLine(): void {
    replay.enter(tree.mainLine[sharedDepth]);
    void focusMoves();
  }

  const onkeydown = (event: KeyboardEvent): void => steer(replay, event);
</script>

<svelte:window onkeydown={pageKeys ? onkeydown : undefined} />

<Frame>
  <!-- svelte-ignore a11y_no_static_element_interactions (the keys are shortcuts for the buttons inside) -->
  <div class={['viewer', { more, concealed }]} tabindex="-1" bind:this={root} {onkeydown}>
    <!-- A click on the table moves no focus by itself, and the arrow keys should then step this replay. -->
    <div class="table" onpointerdown={() => root.focus({ preventScroll: true })}>
      <Table
        view={viewOf(position)}
        legal={legalMoves(rules, position)}
        {rules}
        moves={node.depth}
        onmove={(move) => attempt(() => onmove(move))}
        animate={!scrubbing}
        announce={!scrubbing}
        lastMove={scrubbing ? undefined : (node.move ?? undefined)}
        {revealed}
        {...looks}
      />
      <div role="status">
        {#if refusal}<p class="clause">{refusal}</p>{/if}
      </div>
    </div>
    <Transport {replay} {strip} bind:more />
    <div class="side">
      <div class="notice">{@render notice?.()}</div>
      <div class="moves" role="group" aria-label="Moves and notes" tabindex="-1" bind:this={movesPanel}>
        {@render header?.()}
        {#if !concealed}
          {#if replay.line !== tree.mainLine}
            <p class="branch">
              <span>Variation from move {sharedDepth + 1}</span>
              <button type="button" class="plain" onclick={backToMainLine}>Back to the main line</button>
              <IconButton icon="Delete" label="Delete from here" disabled={!canDelete} onclick={deleteVariation} />
            </p>
          {/if}
          {#if deleted}
            <p class="branch">
              <span>{deleted.what} deleted.</span>
              <button
                type="button"
                class="plain"
                aria-label="Undo: {deleted.what} deleted"
                bind:this={undoButton}
                onclick={undoDeletion}
              >
                Undo
              </button>
            </p>
          {/if}
          <MoveList {replay} {badgeOf} />
          <Comments {replay} onedit={editComment} ondelete={deleteComment} />
        {/if}
      </div>
      <div class="tools">
        {#if !concealed}
          <div class="box">
            <textarea
              class="plain"
              aria-label={editing ? `Comment on ${draftPlace}` : 'Comment'}
              placeholder="Add a comment"
              rows={editing ? 3 : 1}
              style:flex-basis={editing ? '100%' : undefined}
              maxlength={MAX_TEXT}
              bind:this={field}
              bind:value={() => draft?.text ?? '', typeComment}
              onfocus={() => (replay.playing = false)}
              onkeydown={onCommentKey}></textarea>
            <button type="button" class="plain" disabled={!draft?.text.trim()} onclick={() => closeComment(true)}>
              {editing ? 'Save' : 'Add'}
            </button>
            {#if editing}<button type="button" class="plain" onclick={() => closeComment(false)}>Cancel</button>{/if}
          </div>
          {#if draft && String(draft.moves) !== String(movesTo(node))}
            <p class="aside">This comment is on {draftPlace}.</p>
          {/if}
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
          {#if toDraw.length > 0}
            <p class="aside">Stock, next card first: {toDraw.map(cardLabel).join(' ')}</p>
          {/if}
        {/if}
        {@render footer?.()}
      </div>
    </div>
  </div>
</Frame>

<style>
  [tabindex='-1'] {
    outline: none;
  }
  .viewer {
    display: grid;
    grid-template: 'table side' minmax(0, 1fr) 'transport side' auto / minmax(0, 1fr) clamp(290px, 26cqw, 380px);
    height: 100%;
  }
  .table {
    position: relative;
    grid-area: table;
  }
  .table p {
    position: absolute;
    inset: auto 8px 8px;
    width: fit-content;
    margin: auto;
    padding: 0.4em 0.9em;
    border-radius: 8px;
    background: #101614;
    color: #fff;
    box-shadow: 0 0 0 1px #fff4;
    pointer-events: none;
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
  .box,
  label,
  .branch {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  .box {
    flex-wrap: wrap;
  }
  .box textarea.plain {
    flex: 1;
    min-width: 0;
    padding-block: 6px;
    /* iOS zooms in on a field whose type is smaller. */
    font-size: max(1em, 16px);
    resize: none;
  }
  .branch {
    gap: 4px;
    font-size: 0.9em;
  }
  .branch span {
    flex: auto;
  }
  .branch .plain {
    min-height: 32px;
    padding: 0 0.5em;
  }
  .notice {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--frame-surface);
  }
  .notice:not(:has(:global(*))) {
    display: none;
  }
  button {
    flex: none;
  }
  [type='checkbox'] {
    width: 20px;
    height: 20px;
    margin: 2px;
    accent-color: var(--frame-accent);
  }
  .aside {
    color: var(--frame-faint);
    font-size: 0.9em;
  }
</style>
