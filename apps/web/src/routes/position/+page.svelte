<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import HouseRules from '$lib/deals/HouseRules.svelte';
  import { continueGame } from '$lib/play/continue.js';
  import { adviser } from '$lib/solver/client.js';
  import { findWin } from '$lib/solver/find-win.js';
  import { Job } from '$lib/ui/job.svelte.js';
  import Select from '$lib/ui/Select.svelte';
  import { counted, sentence } from '$lib/words.js';
  import { gameAfter, isBuilderGame, perform, type AnyGame } from '@patience/engine';
  import { buildTree, formatLink, formatPosition, type Seen } from '@patience/replay';
  import { GAMES, builtInGame, dealPosition, gameNamed, isBuilder } from '@patience/rules';
  import { houseRulesIn, houseRulesOf, withHouseRules } from '@patience/rules';
  import type { Snapshot } from './$types.js';
  import { readEntry, type Entry } from './entry.js';

  const EXAMPLE: string = `Foundations: C-J D-T H-9 S-8
Freecells: TS - - -
: KC QD
: KD QC JH
: KS QH JS TH 9S
: KH QS JD
:
:
:
:`;
  const OPTIONS = [{ name: '', title: 'Whichever it suits' }, ...GAMES];

  let entry: Entry = $state.raw({ text: '', game: '', houseRules: '' });
  /** The solver's hint, for the entry as it stands. */
  let hint: string | undefined = $state();
  const solving = new Job();

  const read = $derived(entry.text.trim() === '' ? undefined : readEntry(entry));
  const table = $derived(typeof read === 'object' ? read : undefined);
  const game = $derived(table && 'point' in table ? table : undefined);
  const seen = $derived(table && 'view' in table ? table : undefined);
  const rules = $derived(
    table?.rules ?? (entry.game ? withHouseRules(gameNamed(entry.game), entry.houseRules) : undefined),
  );
  const inCode = $derived(rules !== undefined && !isBuilder(rules));
  const example = $derived(rules && (entry.game || inCode) ? formatPosition(rules, dealPosition(rules, 1)) : EXAMPLE);
  const id = $props.id();

  /** Typing a table takes minutes, so it outlives a reload and a visit to another page. */
  export const snapshot: Snapshot<Entry> = { capture: () => entry, restore: (kept) => (entry = kept) };

  function change(fields: Partial<Entry>): void {
    solving.stop();
    [entry, hint] = [{ ...entry, ...fields }, undefined];
  }

  function summary(table: AnyGame | Seen): string {
    const { rules } = table;
    if ('view' in table) return `${rules.title}, with unknown cards. Finding a win or playing on needs them all named.`;
    if (!isBuilderGame(table)) return `${rules.title}, with every card accounted for.`;
    const home = Object.values(table.point.position.foundations).reduce((sum, rank) => sum + rank);
    return `${rules.title}, with ${counted(52 - home, 'card')} still in play.`;
  }

  async function linkToWin(start: AnyGame, signal: AbortSignal): Promise<string> {
    const moves = await findWin(start.rules, start.point.position, 'this position', signal);
    const helped = start.assisted ? start : (perform(start, { type: 'assist' }) as AnyGame);
    const tree = buildTree(moves.reduce((game, move) => gameAfter(game, move), helped));
    return formatLink(tree, tree.mainLine[start.point.depth]);
  }

  const showWin = (start: AnyGame): Promise<void> =>
    solving.run(
      (signal) => linkToWin(start, signal),
      (link) => goto(resolve(`/replay/#${link}`)),
    );

  const showHint = ({ rules, view }: Seen): Promise<void> =>
    solving.run(
      async (signal) => adviser(signal).hint(rules, view, [], []),
      ({ reason }) => (hint = sentence(reason)),
    );
</script>

<svelte:head><title>Enter a position · Patience</title></svelte:head>

<div class="page">
  <h1>Enter a position</h1>
  <p>Stuck in another program, or at a real table? Paste or type the cards, then see a win or play on with hints.</p>
  <div class="side-by-side">
    <div class="panel stack">
      <label for={id}>The cards</label>
      <textarea
        class="field"
        {id}
        rows="13"
        spellcheck="false"
        autocapitalize="characters"
        aria-invalid={typeof read === 'string'}
        aria-describedby="{id}-status"
        value={entry.text}
        oninput={({ currentTarget }) => change({ text: currentTarget.value })}></textarea>
      <Select label="Game" options={OPTIONS} value={entry.game} onchange={(game) => change({ game, houseRules: '' })} />
      {#if rules}
        <HouseRules
          {rules}
          offered={builtInGame(rules) ? houseRulesOf(rules) : []}
          onchange={(chosen) => change({ game: chosen.name, houseRules: houseRulesIn(chosen) })}
        />
      {/if}
      <p id="{id}-status" class={{ fault: typeof read === 'string' }} role="status">
        {solving.busy ? 'Thinking…' : (solving.failure ?? hint ?? (typeof read === 'object' ? summary(read) : read))}
      </p>
      <div class="buttons">
        {#if seen}
          <button class="button primary" onclick={() => showHint(seen)}>Hint</button>
        {:else}
          <button class="button primary" disabled={!game} onclick={() => game && showWin(game)}>Find a win</button>
          <button class="button" disabled={!game} onclick={() => game && continueGame(game)}>Play from here</button>
        {/if}
      </div>
    </div>
    <div class="panel stack">
      <h2>How to write it</h2>
      <p>Write each pile on a line, from the card at the bottom of the pile to the one that is free to move.</p>
      <pre class="sunken">{example}</pre>
      <ul>
        <li>
          {#if inCode}An emptied place in a row is <code>--</code>. Cards that have left are listed too.{:else}A colon
            by itself is an empty column.{/if}
        </li>
        <li>Add <code>Stock:</code> in drawing order, and <code>Waste:</code> with its top card last.</li>
        <li>
          Name a face-down card like <code>&lt;7H&gt;</code>. For a hint, <code>??</code> will do, in the stock too.
        </li>
        {#if !inCode}<li>Boards from Freecell Solver, pysol_cards and Solvitaire can be pasted as they are.</li>{/if}
      </ul>
    </div>
  </div>
</div>

<style>
  pre {
    white-space: pre-wrap;
  }
</style>
