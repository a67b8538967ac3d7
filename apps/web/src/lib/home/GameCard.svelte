<!-- @component A game with a picture of its cards. The whole card leads to its table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    detail: string;
    action: string;
    /** The link's name for a screen reader. */
    label?: string;
    /** A resolved address. */
    href: string;
    /** The picture. */
    children: Snippet;
  }

  let { title, detail, action, label = `${action} ${title}`, href, children }: Props = $props();
</script>

<section class="panel" aria-label={title}>
  <div class="felt">{@render children()}</div>
  <div class="spread">
    <div class="grow">
      <h2>{title}</h2>
      <p class="muted">{detail}</p>
    </div>
    <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- the caller has resolved it -->
    <a class="button primary covering" {href} aria-label={label}>{action}</a>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }
  .felt {
    height: var(--picture-height);
    background: var(--felt);
  }
  .spread {
    padding: clamp(8px, 1.4vh, 14px) 14px;
  }
</style>
