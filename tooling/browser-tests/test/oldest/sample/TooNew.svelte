<!-- @component What the check must find. -->
<script lang="ts">
  const { promise } = Promise.withResolvers();
  const { size } = new URLSearchParams();
  requestIdleCallback(() => document.body.checkVisibility());
</script>

{URL.canParse('a')}
{Object.groupBy([promise, size, new Map().size].toSorted(), String)}
