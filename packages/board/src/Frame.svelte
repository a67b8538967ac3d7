<!-- @component The colours, type and plain controls that the viewer and the embedded game share. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="frame">{@render children()}</div>

<style>
  .frame {
    --surface: var(--patience-surface, light-dark(#fbfaf6, #161c1a));
    --ink: var(--patience-ink, light-dark(#1d2421, #e9ece8));
    --accent: var(--patience-accent, light-dark(#1c6446, #84d3ac));
    --faint: color-mix(in srgb, var(--ink) 74%, var(--surface));
    --rule: color-mix(in srgb, var(--ink) 20%, var(--surface));
    --wash: color-mix(in srgb, var(--ink) 7%, var(--surface));
    container: frame / size;
    width: 100%;
    height: 100%;
    background: var(--surface);
    color: var(--ink);
    font-size: 15px;
    line-height: 1.35;
  }
  .frame :global(.plain) {
    box-sizing: border-box;
    min-height: 36px;
    padding: 0 0.75em;
    border: 1px solid var(--rule);
    border-radius: 8px;
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
  .frame :global(button.plain:enabled) {
    background: var(--wash);
    cursor: pointer;
  }
  .frame :global(.plain:disabled) {
    opacity: 0.5;
  }
</style>
