<!-- @component The home page of someone who has not played yet. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { playPath } from '$lib/addresses.js';
  import { MAIN_GAMES } from '@patience/rules';
  import DealPicture from './DealPicture.svelte';
  import GameCard from './GameCard.svelte';
  import GameTiles from './GameTiles.svelte';
  import { BUILT_IN, TILES } from './offers.js';
  import { tagline } from './tagline.js';

  const PICTURED: number = 2;
</script>

<h1>A quiet game of patience</h1>
<div class="side-by-side">
  {#each MAIN_GAMES.slice(0, PICTURED) as rules (rules.name)}
    <GameCard title={rules.title} detail={tagline(rules)} action="Play" href={resolve(playPath(rules))}>
      <DealPicture {rules} />
    </GameCard>
  {/each}
</div>
<GameTiles offers={BUILT_IN.slice(PICTURED, PICTURED + TILES)} />
<p class="muted">Deals that can be won, and a coach for when you lose. Works offline, with no account.</p>

<style>
  div {
    --least: 17rem;
    --picture-height: clamp(72px, 48vh - 218px, 210px);
  }
  p {
    text-align: center;
  }
</style>
