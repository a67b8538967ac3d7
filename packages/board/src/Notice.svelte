<!-- @component A sentence at the foot of a table, such as why a move was refused. -->
<script lang="ts">
  let { text }: { text: string | undefined } = $props();
</script>

<div role="status">
  {#if text}<p>{text}</p>{/if}
</div>

<style>
  div {
    position: absolute;
    inset: auto 8px 8px;
    pointer-events: none;
  }
  p {
    width: fit-content;
    margin: auto;
    padding: 0.4em 0.9em;
    border-radius: 8px;
    background: #101614;
    color: #fff;
    box-shadow: 0 0 0 1px #fff4;
  }
  p::first-letter {
    text-transform: uppercase;
  }
</style>
