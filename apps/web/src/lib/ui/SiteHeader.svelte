<script lang="ts">
  import { asset, resolve } from '$app/paths';
  import { page } from '$app/state';
  import { MediaQuery } from 'svelte/reactivity';
  import Icon from './Icon.svelte';
  import LazySheet from './LazySheet.svelte';

  /** On a phone, a page's icon stands in for its name. */
  const PAGES = [
    { path: '/games/', name: 'Games', icon: undefined },
    { path: '/daily/', name: 'Daily', icon: undefined },
    { path: '/puzzles/', name: 'Puzzles', icon: undefined },
    { path: '/history/', name: 'History', icon: 'history' },
    { path: '/statistics/', name: 'Statistics', icon: 'statistics' },
  ] as const;

  const narrow = new MediaQuery('(width < 600px)');

  let adjusting = $state(false);
</script>

<header>
  <nav aria-label="Site">
    <a class="row brand" href={resolve('/')}>
      <img src={asset('/icon.svg')} alt="" width="28" height="28" /><span class={{ spoken: narrow.current }}>
        Patience
      </span>
    </a>
    {#each PAGES as { path, name, icon } (path)}
      <a class="row" href={resolve(path)} aria-current={`${page.route.id}/` === path ? 'page' : undefined}>
        {#if icon && narrow.current}<Icon name={icon} /><span class="spoken">{name}</span>{:else}{name}{/if}
      </a>
    {/each}
    <button class="button icon" aria-label="Settings" onclick={() => (adjusting = true)}>
      <Icon name="settings" />
    </button>
  </nav>
</header>
{#if adjusting}<LazySheet
    load={() => import('./SettingsDialog.svelte')}
    props={{ onclose: () => (adjusting = false) }}
  />{/if}

<style>
  header {
    display: var(--site-header, block);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    max-width: 58rem;
    margin: 0 auto;
    padding: 0 6px;
  }
  a {
    min-height: calc(var(--header-height) - 1px);
    padding: 0 min(10px, 1.7vw);
    color: var(--muted);
    font-size: min(0.9375rem, 0.8rem + (100vw - 320px) / 25);
    font-weight: 500;
    text-decoration: none;
    outline-offset: -4px;
  }
  a:hover,
  a[aria-current] {
    color: var(--ink);
  }
  a[aria-current] {
    box-shadow: inset 0 -2px var(--accent);
  }
  .brand {
    margin-right: auto;
    color: var(--ink);
    font: 600 1.25rem var(--serif);
  }
</style>
