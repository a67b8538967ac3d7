<!-- @component Named figures, three to a row. -->
<script lang="ts">
  let { figures }: { figures: Readonly<Record<string, string | number>> } = $props();
</script>

<dl class="figures">
  {#each Object.entries(figures) as [name, figure] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    flex-wrap: wrap;
  }
  dl div {
    flex-basis: max(4.4rem, 30%);
  }
</style>
