<!-- @component A game with a picture of its cards. The whole card leads to its table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    detail: string;
    action: 'Play' | 'Continue';
    /** A resolved address. */
    href: string;
    /** The picture. */
    children: Snippet;
  }

  let { title, detail, action, href, children }: Props = $props();
</script>

<section class="panel" aria-label={title}>
  <div class="felt">{@render children()}</div>
  <div class="spread">
    <div>
      <h2>{title}</h2>
      <p class="muted">{detail}</p>
    </div>
    <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- the caller has resolved it -->
    <a class="button primary covering" {href} aria-label="{action} {title}">{action}</a>
  </div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    overflow: hidden;
  }
  .felt {
    height: var(--picture-height);
    background: var(--felt);
  }
  .spread {
    padding: clamp(8px, 1.4vh, 14px) 14px;
  }
  .spread div {
    flex: 1 1 8rem;
    min-width: 0;
  }
  h2 {
    font-size: 1.3rem;
  }
  p {
    font-size: 0.8125rem;
    line-height: 1.3;
  }
</style>
