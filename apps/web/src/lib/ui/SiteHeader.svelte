<script lang="ts">
  import { asset, resolve } from '$app/paths';
  import { page } from '$app/state';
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

  let adjusting = $state(false);
</script>

<header>
  <nav aria-label="Site">
    <a class="brand" href={resolve('/')}>
      <img src={asset('/icon.svg')} alt="" width="28" height="28" /><span>Patience</span>
    </a>
    {#each PAGES as { path, name, icon } (path)}
      <a href={resolve(path)} aria-current={`${page.route.id}/` === path ? 'page' : undefined}>
        {#if icon}<Icon name={icon} /><span>{name}</span>{:else}{name}{/if}
      </a>
    {/each}
    <button class="button quiet" aria-label="Settings" onclick={() => (adjusting = true)}>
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
    display: flex;
    gap: 9px;
    align-items: center;
    min-height: calc(var(--header-height) - 1px);
    padding: 0 min(10px, 1.6vw);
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
  button {
    padding: 0 min(10px, 2vw);
    color: var(--muted);
  }
  @media (width >= 600px) {
    a :global(svg) {
      display: none;
    }
  }
  @media (width < 600px) {
    a :global(svg) {
      margin: 0 0.7vw;
    }
    span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
