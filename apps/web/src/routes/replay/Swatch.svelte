<!-- @component The paint of one finding. Each has its own height or pattern, so that colour is never needed. -->
<script lang="ts">
  import type { Finding } from '@patience/session';

  let { finding, grow = 1 }: { finding: Finding | undefined; grow?: number } = $props();
</script>

<span data-finding={finding} style:flex-grow={grow}></span>

<style>
  span {
    flex-basis: 0;
    align-self: end;
    height: 10px;
  }
  [data-finding='winnable'] {
    background: var(--winnable);
  }
  [data-finding='unwinnable'] {
    height: 4px;
    background: var(--danger);
  }
  [data-finding='unknown'] {
    background: repeating-linear-gradient(135deg, var(--muted) 0 2px, transparent 0 5px);
  }
  [data-finding='pending'] {
    background: var(--sunken);
  }
</style>
