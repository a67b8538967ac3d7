<!-- @component A record in the viewer, under its title. -->
<script lang="ts">
  import type { Game } from '@patience/engine';
  import { titleOf } from '@patience/session';
  import { Replay } from '../viewer/replay.svelte.js';
  import ReplayViewer from '../viewer/ReplayViewer.svelte';

  interface Props {
    game: Game;
    at: number;
    fourColour: boolean;
    /** Gets the game after a variation or comment has changed, and says whether it has been stored. */
    onedit: (game: Game) => boolean;
  }

  let { game, at, fourColour, onedit }: Props = $props();

  const replay = $derived.by(() => {
    const opened = new Replay(game, at);
    opened.onedit = () => (unsaved = !onedit(opened.game));
    return opened;
  });
  let unsaved: boolean | undefined = $derived(void replay);
</script>

<ReplayViewer {replay} {fourColour}>
  {#snippet notice()}
    <p><b>{titleOf(game)}</b>{unsaved ? ' · Your changes last until you leave this page.' : ''}</p>
  {/snippet}
</ReplayViewer>

<style>
  p {
    margin: 0;
    font-size: 0.9em;
  }
</style>
