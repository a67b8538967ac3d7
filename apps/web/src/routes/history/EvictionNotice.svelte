<!-- @component Says so if the browser has not promised to keep the games, and what the player can do about it. -->
<script lang="ts">
  import { install } from '$lib/storage/persistence.svelte.js';
  import { MediaQuery } from 'svelte/reactivity';

  const installed = new MediaQuery('(display-mode: standalone)');

  async function accept(): Promise<void> {
    const { offer } = install;
    install.offer = undefined;
    await offer?.prompt();
  }
</script>

{#await navigator.storage?.persisted().catch(() => false) then persistent}
  {#if !persistent}
    <aside class="panel spread" aria-label="Keeping your games">
      <p><strong>This browser may delete your games.</strong> Export them to keep a copy.</p>
      {#if install.offer}
        <p class="muted grow">It can happen when the disk is nearly full. Installing the app makes it less likely.</p>
        <button class="button" onclick={accept}>Install</button>
      {:else if !installed.current}
        <details>
          <summary>Or install the app</summary>
          <p class="muted">
            Safari deletes a site’s games after seven days without a visit, unless it is installed: choose Share, then
            Add to Home Screen or Add to Dock, and import your games there. Other browsers delete them only when the
            disk is nearly full, and may have Install in their menus.
          </p>
        </details>
      {/if}
    </aside>
  {/if}
{/await}
