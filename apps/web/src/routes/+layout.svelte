<script lang="ts">
  import { page } from '$app/state';
  import { settings } from '$lib/settings.svelte.js';
  import '$lib/storage/persistence.svelte.js';
  import { discardUnsaved, rescueUnsaved } from '$lib/storage/rescue.js';
  import { onStoreChange } from '$lib/storage/tabs.js';
  import { keepSheetsInHistory } from '$lib/ui/sheet-history.svelte.js';
  import SiteHeader from '$lib/ui/SiteHeader.svelte';
  import StoreNotice from '$lib/ui/StoreNotice.svelte';
  import { guardDoubleTaps } from '@patience/board';
  import type { Snippet } from 'svelte';
  import '../app.css';
  import '../looks.css';

  let { children }: { children: Snippet } = $props();

  const atTable = $derived(page.route.id === '/play/[game]' && !page.error);

  keepSheetsInHistory();

  $effect(() => guardDoubleTaps(window));
  $effect(() => {
    const [{ theme, felt, back }, root] = [settings.current, document.documentElement];
    Object.assign(root.dataset, { theme, felt, back });
    const rail = getComputedStyle(root).getPropertyValue('--rail');
    document.querySelector('[name=theme-color]')?.setAttribute('content', rail.trim());
  });
  $effect(() => onStoreChange(({ id, summary }) => id && !summary && discardUnsaved(id)));
</script>

<!-- A phone often ends a hidden page with no further event. -->
<svelte:document onvisibilitychange={() => document.visibilityState === 'hidden' && rescueUnsaved()} />
<svelte:window onpagehide={rescueUnsaved} />

{#if !atTable}
  <SiteHeader />
{/if}
<main><StoreNotice {atTable} />{@render children()}</main>
