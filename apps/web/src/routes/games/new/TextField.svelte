<script lang="ts">
  interface Props {
    label: string;
    note?: string;
    /** Shown in place of the note. */
    fault?: string;
    value: string;
    maxlength: number;
    onchange: (value: string) => void;
  }

  let { label, note, fault, value, maxlength, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="stack">
  <label for={id}>{label}</label>
  <input
    class="field"
    {id}
    {value}
    {maxlength}
    autocomplete="off"
    aria-invalid={fault !== undefined}
    aria-describedby="{id}-note"
    oninput={({ currentTarget }) => onchange(currentTarget.value)}
  />
  <p id="{id}-note" class={['muted', { fault }]} aria-live="polite">{fault ?? note}</p>
</div>

<style>
  div {
    gap: 4px;
  }
</style>
