<!-- @component The sheets that open over the table. -->
<script lang="ts" module>
  export type DialogName = 'menu' | 'give-up' | 'options' | 'rules' | 'settings' | 'keys' | 'share';
</script>

<script lang="ts">
  import GiveUpDialog from '$lib/deals/GiveUpDialog.svelte';
  import OptionsDialog from '$lib/deals/OptionsDialog.svelte';
  import HowToPlayDialog from '$lib/ui/HowToPlayDialog.svelte';
  import LazySheet from '$lib/ui/LazySheet.svelte';
  import SettingsDialog from '$lib/ui/SettingsDialog.svelte';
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
</script>

{#if dialog === 'menu'}
  <MenuDialog {play} {advice} {summary} {onopen} {onclose} />
{:else if dialog === 'give-up'}
  <GiveUpDialog {summary} {ondeal} onoptions={() => onopen('options')} {onclose} />
{:else if dialog === 'options'}
  <OptionsDialog {usual} current={play.saver} {onclose} />
{:else if dialog === 'rules'}
  <HowToPlayDialog rules={play.rules} {onclose} />
{:else if dialog === 'settings'}
  <SettingsDialog {onclose} />
{:else if dialog === 'keys'}
  <ShortcutsDialog {onclose} />
{:else if dialog === 'share'}
  <LazySheet load={() => import('$lib/ui/ShareDialog.svelte')} props={{ game: play.game, summary, onclose }} />
{/if}
