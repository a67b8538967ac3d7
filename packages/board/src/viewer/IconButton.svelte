<script lang="ts">
  interface Props {
    icon: 'edit' | 'delete';
    label: string;
    disabled?: boolean;
    onclick: (event: MouseEvent) => void;
  }

  let { icon, label, disabled, onclick }: Props = $props();

  const PATHS: Readonly<Record<Props['icon'], string>> = {
    edit: 'M4 20l1-5L16 4l4 4L9 19ZM14 6l4 4',
    delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  };
</script>

<button type="button" aria-label={label} title={label} {disabled} {onclick}>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[icon]} /></svg>
</button>

<style>
  button {
    all: unset;
    display: grid;
    flex: none;
    place-items: center;
    width: 34px;
    height: 34px;
    color: var(--frame-faint);
    cursor: pointer;
  }
  button:disabled {
    opacity: 0.35;
    cursor: default;
  }
  button:focus-visible {
    outline: 2px solid var(--frame-ink);
    outline-offset: -2px;
  }
  svg {
    width: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
