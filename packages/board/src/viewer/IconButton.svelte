<script lang="ts">
  const PATHS = {
    Edit: 'M4 20l1-5L16 4l4 4L9 19ZM14 6l4 4',
    Delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
    First: 'M6 5v14M18 5l-7 7 7 7',
    Back: 'M15 5l-7 7 7 7',
    Play: 'M8 5l11 7-11 7Z',
    Pause: 'M7 5h2v14H7ZM15 5h2v14h-2Z',
    Forward: 'M9 5l7 7-7 7',
    Last: 'M18 5v14M6 5l7 7-7 7',
  } as const;

  interface Props {
    icon: keyof typeof PATHS;
    label?: string;
    /** The key that does the same. */
    key?: string;
    disabled?: boolean;
    /** Looks disabled, but keeps the keyboard's focus, as a button must that is pressed until it can do no more. */
    spent?: boolean;
    onclick: () => void;
  }

  let { icon, label = icon, key, disabled, spent, onclick }: Props = $props();

  const title = $derived(key ? `${label} (${key})` : label);
  /** A double click must not delete two things. */
  const once = $derived(icon === 'Delete' || undefined);
</script>

<button type="button" aria-label={label} {title} {disabled} aria-disabled={spent} data-once={once} {onclick}>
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
  button:disabled,
  [aria-disabled='true'] {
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
