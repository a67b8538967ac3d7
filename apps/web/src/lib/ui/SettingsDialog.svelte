<script lang="ts">
  import { BACKS, FELTS, THEMES, settings } from '$lib/settings.svelte.js';
  import { CardBack } from '@patience/board';
  import Choice from './Choice.svelte';
  import Dialog from './Dialog.svelte';
  import Switch from './Switch.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const SWITCHES = [
    {
      key: 'autoplay',
      label: 'Autoplay',
      note: 'Cards go home once they cannot be needed, and a sure win finishes itself.',
    },
    { key: 'sound', label: 'Sounds', note: 'Quiet ones, as the cards move.' },
    { key: 'leftHanded', label: 'Left-handed', note: 'On an upright phone, the stock is on the left.' },
    { key: 'stockAtTop', label: 'Stock at the top', note: 'With the foundations, on an upright phone too.' },
    { key: 'fourColour', label: 'Four-colour deck', note: 'Orange diamonds and blue clubs.' },
    { key: 'timer', label: 'Show the timer', note: 'Your time is kept either way.' },
    {
      key: 'light',
      label: '“Still winnable?” light',
      note: 'The solver looks at every card, face-down ones too. Games played with it are marked as assisted.',
    },
  ] as const;

  const { theme, felt, back } = $derived(settings.current);

  function flip(key: (typeof SWITCHES)[number]['key'], on: boolean): void {
    settings.change({ [key]: on });
    // A sample, to set the volume by.
    if (key === 'sound' && on)
      import('$lib/sound/synthesiser.js').then(
        ({ sound }) => sound({ home: 6 }),
        () => undefined,
      );
  }
</script>

<Dialog title="Settings" {onclose}>
  <Choice label="Theme" values={THEMES} value={theme} onchange={(theme) => settings.change({ theme })} />
  <Choice label="Felt" values={FELTS} value={felt} onchange={(felt) => settings.change({ felt })}>
    {#snippet picture(option)}<span data-felt={option}></span>{/snippet}
  </Choice>
  <Choice label="Card back" values={BACKS} value={back} onchange={(back) => settings.change({ back })}>
    {#snippet picture(option)}<span data-back={option}><CardBack /></span>{/snippet}
  </Choice>
  {#each SWITCHES as { key, label, note } (key)}
    <Switch {label} {note} checked={settings.current[key]} onchange={(on) => flip(key, on)} />
  {/each}
</Dialog>

<style>
  span {
    --card-width: 40px;
    --card-radius: 5px;
    position: relative;
    justify-self: center;
    width: var(--card-width);
    aspect-ratio: 5 / 7;
    border-radius: var(--card-radius);
    box-shadow: 0 0 0 1px var(--surface);
    forced-color-adjust: none;
  }
  /* In the dark theme's shades the felts are hard to tell apart at this size. */
  [data-felt] {
    --light: initial;
    --dark: ;
    aspect-ratio: 3 / 2;
    background: var(--felt);
  }
</style>
