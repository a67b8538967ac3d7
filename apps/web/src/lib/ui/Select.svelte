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

<div class="spread">
  <label for={id}>{label}</label>
  <select class="field" {id} {value} onchange={({ currentTarget }) => onchange(currentTarget.value)}>
    {#each options as [option, name] (option)}<option value={option}>{name}</option>{/each}
  </select>
</div>
