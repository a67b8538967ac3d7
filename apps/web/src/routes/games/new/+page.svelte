<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { playPath } from '$lib/addresses.js';
  import { download } from '$lib/download.js';
  import { parseDefinitionQuery } from '$lib/games/definition-query.js';
  import { gameKey } from '$lib/games/game-key.js';
  import { textOf } from '$lib/read-file.js';
  import { addOwnGame, ownGames } from '$lib/storage/own-games.js';
  import DealPicture from '$lib/home/DealPicture.svelte';
  import FileButton from '$lib/ui/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { sentence } from '$lib/words.js';
  import { describeFailure } from '@patience/replay';
  import { readDefinition } from '@patience/replay/definition';
  import { BUILDERS, DefinitionError, definitionOf, gameNamed, howToPlay, type Rules } from '@patience/rules';
  import { tick } from 'svelte';
  import { draftOf, named, rulesOf, type Draft } from './draft.js';
  import Odds from './Odds.svelte';
  import RuleFields from './RuleFields.svelte';
  import TextField from './TextField.svelte';

  const MAX_TITLE: number = 60;

  /** The built-in game that the form was filled in from; empty for a file or an address. */
  let base = $state(BUILDERS[0].name);
  let draft: Draft = $state.raw({ ...draftOf(BUILDERS[0]), title: '' });
  /** The last rules that were possible. */
  let rules: Rules = $state.raw(BUILDERS[0]);
  let fault: DefinitionError | undefined = $state.raw();
  let titleFault: string | undefined = $state();
  let loaded: { readonly words: string; readonly failed?: boolean } | undefined = $state.raw();
  /** A game that the browser would not store. */
  let unstored: Rules | undefined = $state.raw();
  /** The saved game whose place this one takes. */
  let edited: Rules | undefined = $state.raw();
  let form: HTMLFormElement;

  const heading = $derived(edited ? `Edit ${edited.title}` : 'Make a game');

  function change(changes: Partial<Draft>): void {
    [draft, unstored] = [{ ...draft, ...changes }, undefined];
    if ('title' in changes) titleFault = undefined;
    try {
      [rules, fault] = [rulesOf(draft), undefined];
    } catch (error) {
      if (!(error instanceof DefinitionError)) throw error;
      fault = error;
    }
  }

  function startFrom(name: string): void {
    [base, loaded] = [name, undefined];
    change({ ...draftOf(gameNamed(name, BUILDERS)), title: draft.title });
  }

  async function load(source: string, read: () => Rules | Promise<Rules>): Promise<void> {
    try {
      change(draftOf(await read()));
      [base, loaded] = ['', { words: `These are the rules in ${source}.` }];
    } catch (error) {
      loaded = { words: sentence(`the rules in ${source} cannot be used: ${describeFailure(error)}`), failed: true };
    }
  }

  function downloadDefinition(game: Rules): void {
    download(`${game.name}.json`, `${JSON.stringify(definitionOf(game), null, 2)}\n`);
  }

  /** Hands over the finished game, or leads the player to the field that is at fault. */
  async function finish(use: (game: Rules) => void): Promise<void> {
    try {
      const others = ownGames().filter((own) => !edited || gameKey(own) !== gameKey(edited));
      const game = named(rules, draft, others);
      if (!fault) return use(game);
    } catch (error) {
      if (!(error instanceof DefinitionError)) throw error;
      titleFault = sentence(error.problem ? `a name ${error.problem}` : error.message);
    }
    await tick();
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  function play(game: Rules): void {
    if (addOwnGame(game, edited) === 'refused') unstored = game;
    else void goto(resolve(playPath(game)));
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void finish(play);
  }

  afterNavigate(() => {
    const query = page.url.searchParams;
    edited = undefined;
    if (!query.has('columns')) return;
    void load('this address', () => {
      const given = parseDefinitionQuery(query);
      if (query.has('edit')) edited = ownGames().find((own) => gameKey(own) === gameKey(given));
      return given;
    });
  });
</script>

<svelte:head><title>{heading} · Patience</title></svelte:head>

<div class="page">
  <div class="spread">
    <h1>{heading}</h1>
    <FileButton label="Open a JSON file" onfile={(file) => load(file.name, () => textOf(file).then(readDefinition))} />
  </div>
  {#if edited}<p>Saving replaces it. The games that you have played keep their rules and their statistics.</p>{/if}
  {#if loaded}<p class={{ fault: loaded.failed }} role="alert">{loaded.words}</p>{/if}
  <form class="side-by-side" bind:this={form} {onsubmit}>
    <div class="panel stack">
      <TextField
        label="Name"
        fault={titleFault}
        value={draft.title}
        maxlength={MAX_TITLE}
        onchange={(title) => change({ title, name: undefined })}
      />
      <Select
        label="Start from"
        options={base ? BUILDERS : [{ name: '', title: 'Your rules' }, ...BUILDERS]}
        value={base}
        onchange={startFrom}
      />
      <RuleFields {draft} {rules} {fault} onchange={change} />
    </div>
    <div class="stack">
      <section class="panel stack preview" aria-label="How to play">
        {#if fault}
          <p class="muted">The game is shown here once its columns can be dealt.</p>
        {:else}
          <DealPicture {rules} />
          <ul class="muted">
            {#each howToPlay(rules) as line (line)}<li>{line}</li>{/each}
          </ul>
        {/if}
      </section>
      {#key fault ?? gameKey(rules)}<Odds rules={fault ? undefined : rules} />{/key}
      <div class="buttons">
        <button type="button" class="button" onclick={() => finish(downloadDefinition)}>
          <Icon name="download" />Download
        </button>
        <button class="button primary">Save and play</button>
      </div>
      {#if unstored}
        <p role="alert">
          This browser’s storage is full or unavailable, so the game was not saved. You can still
          <a href={resolve(playPath(unstored))}>play it</a>, and keep it by bookmarking its address.
        </p>
      {/if}
    </div>
  </form>
</div>

<style>
  form {
    align-items: start;
  }
  .preview {
    --picture-height: 170px;
  }
</style>
