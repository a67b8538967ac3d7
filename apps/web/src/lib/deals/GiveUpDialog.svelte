<!-- @component Asks before a new deal takes the place of a game in play. -->
<script lang="ts">
  import type { Summary } from '$lib/storage/summary.js';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { dealName } from '$lib/words.js';

  interface Props {
    summary: Summary;
    ondeal: () => void;
    onoptions: () => void;
    onclose: () => void;
  }

  let { summary, ondeal, onoptions, onclose }: Props = $props();

  const id = $props.id();

  function deal(): void {
    ondeal();
    onclose();
  }
</script>

<Dialog title="Give up this game?" {onclose}>
  <p {id}>{dealName(summary)} is unfinished. If you deal again, it counts as a loss.</p>
  <div class="buttons even">
    <button class="button primary" aria-describedby={id} onclick={deal}>Give up and deal</button>
    <button class="button" onclick={onoptions}>Deal options</button>
    <!-- On a phone this lies where New deal did, so that even a slow second tap gives up nothing. -->
    <!-- svelte-ignore a11y_autofocus -->
    <button class="button" onclick={onclose} autofocus>Keep playing</button>
  </div>
</Dialog>

<style>
  .buttons .button.primary {
    flex-basis: 100%;
  }
</style>
