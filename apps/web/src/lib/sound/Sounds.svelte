<!-- @component Sounds what the table shows, so automatic moves are heard one by one, as they are seen. -->
<script lang="ts">
  import type { PlayState } from '$lib/play/play-state.svelte.js';
  import type { View } from '@patience/rules';
  import { cueFor } from './cues.js';
  import { sound } from './synthesiser.js';

  let { play }: { play: PlayState } = $props();

  let before: View | undefined;

  $effect(() => {
    const cue = before && cueFor(before, play.view);
    before = play.view;
    if (cue) sound(cue);
  });
  $effect(() => {
    if (play.message?.brief) sound('refuse');
  });
</script>
