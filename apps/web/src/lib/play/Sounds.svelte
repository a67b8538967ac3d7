<!-- @component Sounds what the table shows, so automatic moves are heard one by one, as they are seen. -->
<script lang="ts">
  import { pilesIn } from '$lib/games/piles.js';
  import { cueFor } from '$lib/sound/cues.js';
  import { sound } from '$lib/sound/synthesiser.js';
  import type { PileView } from '@patience/rules';
  import type { PlayState } from './play-state.svelte.js';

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
