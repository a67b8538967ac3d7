<!-- @component The sheets that open over the table. -->
<script lang="ts" module>
  export type DialogName = 'menu' | 'give-up' | 'options' | 'rules' | 'settings' | 'keys' | 'share';
</script>

<script lang="ts">
  import OptionsDialog from '$lib/deals/OptionsDialog.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import HowToPlayDialog from '$lib/ui/HowToPlayDialog.svelte';
  import LazySheet from '$lib/ui/LazySheet.svelte';
  import SettingsDialog from '$lib/ui/SettingsDialog.svelte';
  import { describeStake } from '$lib/words.js';
  import type { AnyRules } from '@patience/rules';
  import type { Advice } from './advice.svelte.js';
  import MenuDialog from './MenuDialog.svelte';
  import type { PlayState } from './play-state.svelte.js';
  import ShortcutsDialog from './ShortcutsDialog.svelte';

  interface Props {
    dialog: DialogName;
    usual: AnyRules;
    play: PlayState;
    advice: Advice;
    ondeal: () => void;
    onopen: (dialog: DialogName) => void;
    onclose: () => void;
  }
  let { dialog, usual, play, advice, ondeal, onopen, onclose }: Props = $props();
  const { summary } = $derived(play.saver);

  function deal(): void {
    ondeal();
    onclose();
  }
</script>

{#if dialog === 'menu'}
  <MenuDialog {play} {advice} {onopen} {onclose} />
{:else if dialog === 'give-up'}
  <Dialog title="Give up this game?" {onclose}>
    <p id="stake">{describeStake(summary)}</p>
    <div class="buttons">
      <button class="button primary wide" aria-describedby="stake" onclick={deal}>Give up and deal</button>
      <button class="button" onclick={() => onopen('options')}>Deal options</button>
      <!-- On a phone this lies where New deal did, so that even a slow second tap gives up nothing. -->
      <!-- svelte-ignore a11y_autofocus -->
      <button class="button" onclick={onclose} autofocus>Keep playing</button>
    </div>
  </Dialog>
{:else if dialog === 'options'}
  <OptionsDialog {usual} current={play.saver} {onclose} />
{:else if dialog === 'rules'}
  <HowToPlayDialog rules={play.rules} {onclose} />
{:else if dialog === 'settings'}
  <SettingsDialog {onclose} />
{:else if dialog === 'keys'}
  <ShortcutsDialog {onclose} />
{:else if dialog === 'share'}
  <LazySheet load={() => import('$lib/share/ShareDialog.svelte')} props={{ game: play.game, summary, onclose }} />
{/if}
