<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
</script>

<svelte:head><title>Patience</title></svelte:head>

<div class="page">
  <h1>{page.status === 404 ? 'There is no such page' : 'This page did not open'}</h1>
  <p>Your saved games are not affected.</p>
  <p><a class="button primary" href={resolve('/')} data-sveltekit-reload>Choose a game</a></p>
</div>
