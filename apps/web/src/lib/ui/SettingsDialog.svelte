<script lang="ts">
  import { THEMES, settings } from '$lib/settings.svelte.js';
  import Choice from './Choice.svelte';
  import Dialog from './Dialog.svelte';
  import Switch from './Switch.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const SWITCHES = [
    {
      key: 'autoplay',
      label: 'Autoplay',
      note: 'Cards go up once they cannot be needed, and a sure win finishes itself.',
    },
    { key: 'fourColour', label: 'Four-colour deck', note: 'Orange diamonds and blue clubs.' },
    { key: 'timer', label: 'Show the timer', note: 'Your time is kept either way.' },
    {
      key: 'light',
      label: '“Still winnable?” light',
      note: 'The solver looks at every card, face-down ones too. Games played with it are marked as assisted.',
    },
  ] as const;
</script>

<Dialog title="Settings" {onclose}>
  <Choice
    label="Theme"
    values={THEMES}
    value={settings.current.theme}
    onchange={(theme) => settings.change({ theme })}
  />
  {#each SWITCHES as { key, label, note } (key)}
    <Switch {label} {note} checked={settings.current[key]} onchange={(on) => settings.change({ [key]: on })} />
  {/each}
</Dialog>
