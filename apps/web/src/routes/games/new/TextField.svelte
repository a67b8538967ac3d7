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

<div>
  <label for={id}>{label}</label>
  <input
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
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  label {
    font-weight: 550;
  }
  input {
    min-height: 42px;
    padding: 0 12px;
    border: 1px solid var(--muted);
    border-radius: 10px;
    background: var(--surface);
  }
  input[aria-invalid='true'] {
    border-color: var(--danger);
  }
  p {
    line-height: 1.35;
  }
  .fault {
    color: var(--danger);
  }
</style>
