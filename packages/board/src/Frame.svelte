<!-- @component The colours, type and plain controls that the viewer and the embedded game share. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { guardDoubleTaps } from './table/double-tap.js';

  let { children }: { children: Snippet } = $props();
</script>

<div class="frame" {@attach guardDoubleTaps}>{@render children()}</div>

<style>
  /*
   * Throughout this package, a colour follows the page's `color-scheme` by being mixed with `Canvas` or `CanvasText`,
   * which swap between white and black. CSS has a function that picks one of two colours, but bundlers rewrite it
   * into variables that the page may never set, and Safari lacks it before 17.5.
   */
  .frame {
    --frame-surface: var(--patience-surface, color-mix(in srgb, Canvas 94%, #8aa280));
    --frame-ink: var(--patience-ink, color-mix(in srgb, CanvasText 84%, #86a696));
    --frame-accent: var(--patience-accent, color-mix(in srgb, CanvasText 41%, #2fa977));
    --frame-faint: color-mix(in srgb, var(--frame-ink) 74%, var(--frame-surface));
    --frame-rule: color-mix(in srgb, var(--frame-ink) 20%, var(--frame-surface));
    --frame-wash: color-mix(in srgb, var(--frame-ink) 7%, var(--frame-surface));
    container: frame / size;
    width: 100%;
    height: 100%;
    background: var(--frame-surface);
    color: var(--frame-ink);
    font-size: 15px;
    font-variant-emoji: text;
    line-height: 1.35;
  }
  :where(.frame) :global(:where(p, ol)) {
    margin: 0;
  }
  /* Refusals and moves come as clauses, which start in lower case. */
  .frame :global(.clause::first-letter) {
    text-transform: uppercase;
  }
  .frame :global(.plain) {
    box-sizing: border-box;
    min-height: 36px;
    padding: 0 0.75em;
    border: 1px solid var(--frame-rule);
    border-radius: 8px;
    background: var(--frame-surface);
    color: inherit;
    font: inherit;
  }
  .frame :global(button.plain:enabled) {
    background: var(--frame-wash);
    cursor: pointer;
  }
  .frame :global(.plain:disabled) {
    opacity: 0.5;
  }
</style>
