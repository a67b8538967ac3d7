<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { readAhead } from '$lib/history/listing.svelte.js';
  import { settings } from '$lib/settings.svelte.js';
  import { rescueUnsaved } from '$lib/storage/rescue.js';
  import SiteHeader from '$lib/ui/SiteHeader.svelte';
  import { guardDoubleTaps } from '@patience/board';
  import type { Snippet } from 'svelte';
  import '../app.css';

  let { children }: { children: Snippet } = $props();

  beforeNavigate(({ from, to }) => readAhead(to?.route.id === '/statistics' && from?.route.id !== to.route.id));

  $effect(() => guardDoubleTaps(window));
  $effect(() => {
    document.documentElement.dataset.theme = settings.current.theme;
  });
</script>

<svelte:window onpagehide={rescueUnsaved} />

{#if page.route.id !== '/play/[game]' || page.error}
  <SiteHeader />
{/if}
<main>{@render children()}</main>
