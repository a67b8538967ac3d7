<!-- @component A ring round a card or an empty place. Its line tells the marks apart without colour. -->
<script lang="ts">
  import type { Mark } from './render-state.js';

  let { mark, reach = 0 }: { mark: Mark; reach?: number } = $props();
</script>

<span data-mark={mark} style:margin-bottom="{-reach}px"></span>

<style>
  span {
    --colour: var(--patience-hint, #5fe0ff);
    position: absolute;
    inset: -3px;
    border: clamp(3px, var(--card-width) * 0.04, 5px) solid var(--colour);
    border-radius: calc(var(--card-radius) + 3px);
    background: color-mix(in srgb, var(--colour) 9%, transparent);
    box-shadow: 0 0 calc(var(--card-width) * 0.16) var(--colour);
    pointer-events: none;
  }
  [data-mark='target'] {
    --colour: var(--patience-target, #ffd54a);
  }
  [data-mark='hint-target'] {
    border-style: dashed;
    box-shadow: none;
  }
  [data-mark='last'] {
    --colour: var(--patience-target, #ffd54a);
    inset: -2px;
    border-width: 2px;
    box-shadow: none;
  }
  [data-mark='lit'] {
    --colour: var(--patience-lit, #ff9433);
    inset: -3px -3px 0;
    border-width: clamp(2px, var(--card-width) * 0.035, 4px);
    border-radius: var(--card-radius);
    background: color-mix(in srgb, var(--colour) 12%, transparent);
  }
</style>
