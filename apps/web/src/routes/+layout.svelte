<script lang="ts">
  import { page } from '$app/state';
  import { settings } from '$lib/settings.svelte.js';
  import { rescueUnsaved } from '$lib/storage/rescue.js';
  import SiteHeader from '$lib/ui/SiteHeader.svelte';
  import type { Snippet } from 'svelte';
  import '../app.css';

  let { children }: { children: Snippet } = $props();

  $effect(() => {
    document.documentElement.dataset.theme = settings.current.theme;
  });
</script>

<svelte:window onpagehide={rescueUnsaved} />

{#if page.route.id !== '/play/[game]' || page.error}
  <SiteHeader />
{/if}
<main>{@render children()}</main>
