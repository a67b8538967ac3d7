<script lang="ts">
  import Icon from './Icon.svelte';

  let { label, disabled, onfile }: { label: string; disabled?: boolean; onfile: (file: File) => void } = $props();

  let picker: HTMLInputElement;

  function onchange(): void {
    if (picker.files?.[0]) onfile(picker.files[0]);
    // The same file, once mended, must count as a new choice.
    picker.value = '';
  }
</script>

<button type="button" class="button" {disabled} onclick={() => picker.click()}><Icon name="upload" />{label}</button>
<input bind:this={picker} type="file" aria-label={label} hidden {onchange} />
