<script lang="ts">
  import { afterNavigate, pushState, replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { Job } from '$lib/ui/job.svelte.js';
  import { Replay } from '@patience/board';
  import Chooser from './Chooser.svelte';
  import { titleOf } from './game-words.js';
  import { openAddress, openSource, type Collection, type Opened } from './open.js';
  import Opener from './Opener.svelte';
  import Study from './Study.svelte';

  let opened: Opened | undefined = $state.raw();
  /** The file of several games that was opened last, for as long as the page shows nothing else. */
  let collection: Collection | undefined = $state.raw();
  let study: Study | undefined = $state();
  let choosing = $state(false);
  const opening = new Job();
  opening.busy = true;
  /** The address that the page is showing. One step in history can raise two events, and must open one game. */
  let shown: string | undefined;
  /** An address that waits for a sheet to close, as it would be lost with the sheet's step in history. */
  let unwritten: URL | undefined;

  const replay = $derived(opened?.replay);

  // `location`, because SvelteKit's own copy of the address leaves out what `replaceState` wrote.
  function followAddress(): void {
    if (location.href === shown) return;
    // A step in history that changes only the fragment cannot be cancelled, so the game's address is put back.
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- it is the address that the page had
    if (shown && study?.mayLeave() === false) return pushState(shown, {});
    const address = new URL((shown = location.href));
    [opened, collection, unwritten] = [undefined, undefined, undefined];
    void opening.run(
      (signal) => openAddress(address, signal),
      (found) => (opened = found),
    );
  }

  /** Each game takes its own step in history, so Back returns to the last one with its comments. */
  function enter(next: Opened): void {
    if (study?.mayLeave() === false) return;
    // A game that is chosen in a sheet takes over the sheet's step.
    if (page.state.sheet) replaceState(resolve('/replay/'), {});
    else pushState(resolve('/replay/'), {});
    unwritten = undefined;
    [opened, shown, choosing] = [next, location.href, false];
  }

  function take(source: File | string): void {
    void opening.run(
      () => openSource(source),
      (found) => {
        collection = Array.isArray(found) ? found : undefined;
        if (Array.isArray(found)) choosing = true;
        else enter(found);
      },
    );
  }

  function receive(event: Event, data: DataTransfer | null): void {
    const typing = (event.target as Element).closest('input:read-write, textarea');
    const source = data?.files[0] ?? (typing ? undefined : data?.getData('text/plain'));
    if (!source) return;
    event.preventDefault();
    take(source);
  }

  function writeAddress(address: URL): void {
    unwritten = page.state.sheet ? address : undefined;
    if (unwritten || location.href !== shown || address.href === shown) return;
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- the path does not change
    replaceState(address, {});
    shown = location.href;
  }

  $effect(() => {
    if (!page.state.sheet && unwritten) writeAddress(unwritten);
  });
  afterNavigate(followAddress);
</script>

<svelte:head>
  <title>{replay ? `${titleOf(replay.game, opened?.own?.daily)} · ` : ''}Replay · Patience</title>
</svelte:head>
<svelte:window
  onhashchange={followAddress}
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => receive(event, event.dataTransfer)}
  onpaste={(event) => receive(event, event.clipboardData)}
/>

{#if opened}
  {#key opened}<Study
      bind:this={study}
      {...opened}
      onaddress={writeAddress}
      onchoose={collection && (() => (choosing = true))}
    />{/key}
  {#if opening.failure}
    <Dialog title="That could not be opened" onclose={() => opening.stop()}><p>{opening.failure}</p></Dialog>
  {/if}
{:else}
  <Opener {opening} onopen={take} />
{/if}
{#if collection && choosing}
  <Chooser {collection} onchoose={(game) => enter({ replay: new Replay(game) })} onclose={() => (choosing = false)} />
{/if}
