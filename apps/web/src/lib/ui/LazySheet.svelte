<!-- @component A sheet whose code is fetched when it is opened, so that starting a game does not wait for it. -->
<script lang="ts" generics="Props extends { onclose: () => void }">
  import type { Component } from 'svelte';
  import { on } from 'svelte/events';
  import Dialog from './Dialog.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();

  /** A key that is meant for the sheet must not play a card meanwhile. */
  function holdKeys(): () => void {
    function onkeydown(event: KeyboardEvent): void {
      event.stopPropagation();
      if (event.key === 'Escape') props.onclose();
    }
    return on(window, 'keydown', onkeydown, { capture: true });
  }
</script>

{#await load()}
  <div hidden {@attach holdKeys}></div>
{:then { default: Sheet }}
  <Sheet {...props} />
{:catch}
  <Dialog title="This could not be loaded" onclose={props.onclose}>
    <p>Check your connection, and reload the page.</p>
  </Dialog>
{/await}
