<script lang="ts">
  interface Props {
    label: string;
    note: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  let { label, note, checked, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="row">
  <div class="grow">
    <label for={id}>{label}</label>
    <p id="{id}-note" class="muted">{note}</p>
  </div>
  <input
    {id}
    type="checkbox"
    role="switch"
    aria-describedby="{id}-note"
    {checked}
    onchange={({ currentTarget }) => onchange(currentTarget.checked)}
  />
</div>

<style>
  @media (forced-colors: none) {
    input {
      flex: none;
      width: 48px;
      height: 28px;
      border-radius: 14px;
      background: radial-gradient(circle, var(--surface) 10.5px, transparent 11.5px) 0 / 28px no-repeat
        var(--switched-off);
      appearance: none;
      cursor: pointer;
      transition: background-position 120ms;
    }
    input:checked {
      background-color: var(--accent);
      background-position: 100%;
    }
  }
</style>
