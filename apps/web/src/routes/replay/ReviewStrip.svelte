<!-- @component Along the scrubber: where the game could still be won, and where it was lost. -->
<script lang="ts">
  import type { TreeNode } from '@patience/replay';
  import type { Finding } from '@patience/session';
  import { FINDING_NAMES, type Reviewer } from './reviewer.svelte.js';
  import Swatch from './Swatch.svelte';

  let { reviewer, line }: { reviewer: Reviewer; line: readonly TreeNode[] } = $props();

  interface Stretch {
    readonly finding: Finding | undefined;
    readonly from: number;
    to: number;
  }

  const stretches = $derived.by(() => {
    const found: Stretch[] = [];
    for (const node of line) {
      const [finding, last] = [reviewer.findingAt(node), found.at(-1)];
      if (last && last.finding === finding) last.to = node.depth;
      else found.push({ finding, from: node.depth, to: node.depth });
    }
    return found;
  });

  const label = $derived(
    stretches
      .map(({ finding, from, to }) => `${FINDING_NAMES[finding ?? 'pending']} from move ${from} to ${to}`)
      .join(', '),
  );

  /** A position's paint reaches half way to each neighbour on the scrubber. */
  const widthOf = ({ from, to }: Stretch): number => Math.min(to + 0.5, line.length - 1) - Math.max(from - 0.5, 0) || 1;
</script>

<div role="img" aria-label="Review: {label}">
  {#each stretches as stretch (stretch.from)}<Swatch finding={stretch.finding} grow={2 * widthOf(stretch)} />{/each}
</div>

<style>
  div {
    display: flex;
    height: 10px;
    margin-top: 2px;
  }
</style>
