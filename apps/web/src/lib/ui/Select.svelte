<!-- @component One of many values, as a list that drops down. -->
<script lang="ts">
  interface Props {
    label: string;
    /** Games, or other things that have a name for the program and a title for people. */
    options: readonly { readonly name: string; readonly title: string }[];
    value: string;
    onchange: (value: string) => void;
  }

  let { label, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="spread">
  <label for={id}>{label}</label>
  <select class="field" {id} {value} onchange={({ currentTarget }) => onchange(currentTarget.value)}>
    {#each options as { name, title } (name)}<option value={name}>{title}</option>{/each}
  </select>
</div>
