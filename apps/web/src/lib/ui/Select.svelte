<!-- @component One of many values, as a list that drops down. -->
<script lang="ts">
  interface Props {
    label: string;
    /** Each value, with its name for people. */
    options: readonly (readonly [value: string, name: string])[];
    value: string;
    onchange: (value: string) => void;
  }

  let { label, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <select {id} {value} onchange={({ currentTarget }) => onchange(currentTarget.value)}>
    {#each options as [option, name] (option)}<option value={option}>{name}</option>{/each}
  </select>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: center;
    justify-content: space-between;
  }
  label {
    font-weight: 550;
  }
  select {
    width: min(12rem, 100%);
    min-height: 42px;
    padding: 0 8px;
    border: 1px solid var(--muted);
    border-radius: 10px;
    background: var(--surface);
    text-overflow: ellipsis;
  }
</style>
