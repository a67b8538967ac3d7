<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { readAhead } from '$lib/history/listing.svelte.js';
  import { settings } from '$lib/settings.svelte.js';
  import '$lib/storage/persistence.svelte.js';
  import { discardUnsaved, rescueUnsaved } from '$lib/storage/rescue.js';
  import { onStoreChange } from '$lib/storage/tabs.js';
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
  $effect(() => onStoreChange(({ id, summary }) => summary || discardUnsaved(id)));
</script>

<!-- A phone often ends a hidden page with no further event. -->
<svelte:document onvisibilitychange={() => document.visibilityState === 'hidden' && rescueUnsaved()} />
<svelte:window onpagehide={rescueUnsaved} />

{#if page.route.id !== '/play/[game]' || page.error}
  <SiteHeader />
{/if}
<main>{@render children()}</main>
