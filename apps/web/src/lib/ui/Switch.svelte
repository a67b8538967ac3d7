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

<div>
  <label for={id}>{label}</label>
  <p id="{id}-note" class="muted">{note}</p>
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
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 16px;
  }
  label {
    cursor: pointer;
  }
  input {
    grid-area: 1 / 2 / span 2;
    align-self: center;
    margin: 0;
    cursor: pointer;
  }
  @media (forced-colors: none) {
    input {
      width: 48px;
      height: 28px;
      border-radius: 14px;
      background: radial-gradient(circle, var(--surface) 10.5px, transparent 11.5px) 0 / 28px no-repeat
        var(--switched-off);
      appearance: none;
      transition: background-position 120ms;
    }
    input:checked {
      background-color: var(--accent);
      background-position: 100%;
    }
  }
</style>
