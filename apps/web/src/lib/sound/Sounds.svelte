<!-- @component Sounds what the table shows, so automatic moves are heard one by one, as they are seen. -->
<script lang="ts">
  import { pilesIn } from '$lib/games/piles.js';
  import type { PlayState } from '$lib/play/play-state.svelte.js';
  import type { PileView } from '@patience/rules';
  import { cueFor } from './cues.js';
  import { sound } from './synthesiser.js';

  let { play }: { play: PlayState } = $props();

  let before: PileView[] | undefined;

  $effect(() => {
    const piles = pilesIn(play.rules, play.view);
    const cue = before && cueFor(before, piles, play.status === 'won' && play.settled);
    before = piles;
    if (cue) sound(cue);
  });
  $effect(() => {
    if (play.message?.brief) sound('refuse');
  });
</script>
