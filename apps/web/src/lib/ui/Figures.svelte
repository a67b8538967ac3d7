<!-- @component Named figures, three to a row. -->
<script lang="ts">
  let { figures }: { figures: Readonly<Record<string, string | number>> } = $props();
</script>

<dl>
  {#each Object.entries(figures) as [name, figure] (name)}
    <div>
      <dt class="muted">{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(4.4rem, 30%), 1fr));
    gap: 14px 6px;
  }
  dt {
    font-size: 0.8125rem;
  }
  dd {
    font-size: 1.5rem;
    font-weight: 600;
    line-height: 1.2;
  }
</style>
