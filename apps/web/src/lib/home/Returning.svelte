<!-- @component The home page of someone who has played: the game to go on with, today's two, and their other games. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { playPath, tablePath } from '$lib/addresses.js';
  import { gameKey, isCustom } from '$lib/games/game-key.js';
  import { withDistinctTitles } from '$lib/games/namesakes.js';
  import { gameInPlay } from '$lib/history/attempts.js';
  import { loadGame } from '$lib/storage/games.js';
  import { ownGames } from '$lib/storage/own-games.js';
  import { isListed, type Summary } from '$lib/storage/summary.js';
  import { counted, dealName } from '$lib/words.js';
  import { gameTitle } from '@patience/rules';
  import DealPicture from './DealPicture.svelte';
  import GameCard from './GameCard.svelte';
  import GameTiles from './GameTiles.svelte';
  import { BUILT_IN, TILES, type Offer } from './offers.js';
  import Today from './Today.svelte';

  interface Props {
    /** The latest games of each kind, the most recently played first. */
    games: readonly Summary[];
    dailies: readonly Summary[];
  }

  let { games, dailies }: Props = $props();

  /** The games that were played, the latest first, and then those that were not. */
  const offers: Offer[] = $derived.by(() => {
    const listed = [...ownGames().map((rules) => ({ key: gameKey(rules), title: gameTitle(rules) })), ...BUILT_IN];
    const played = withDistinctTitles(games).map(({ game, title }) => ({ key: game, title }));
    return [...played, ...listed]
      .filter(({ key }, index, all) => all.findIndex((other) => other.key === key) === index)
      .map((offer) => ({ ...offer, unfinished: gameInPlay(games.filter(({ game }) => game === offer.key)) }))
      .filter(({ key, unfinished }) => listed.some((each) => each.key === key) || (unfinished && isCustom(key)));
  });
  const lead = $derived(offers.find(({ unfinished }) => unfinished) ?? offers[0]);
  const unfinished = $derived(lead.unfinished);
  /** Its cards make the picture, as they lie if it is unfinished, and otherwise as they are dealt. */
  const pictured = $derived(unfinished ?? games.find(({ game }) => game === lead.key));
  /** The game whose daily deal was played last, or else the built-in game that was. */
  const daily = $derived(
    BUILT_IN.find(({ key }) => key === dailies.find(isListed)?.game) ?? offers.filter(({ key }) => !isCustom(key))[0],
  );
</script>

<h1 class="spoken">Patience</h1>
<div class="stack">
  <GameCard
    title={lead.title}
    detail={unfinished ? `${dealName(unfinished)} · ${counted(unfinished.moves, 'move')}` : 'A new deal'}
    action={unfinished ? 'Continue' : 'Play'}
    href={resolve(unfinished ? tablePath(unfinished) : playPath(lead.key))}
  >
    {#await pictured && loadGame(pictured.id).catch(() => undefined) then saver}
      {#if saver}<DealPicture rules={saver.game.rules} position={unfinished && saver.game.point.position} />{/if}
    {/await}
  </GameCard>
  <Today game={daily} {dailies} />
</div>
<GameTiles offers={offers.filter((offer) => offer !== lead).slice(0, TILES)} />

<style>
  .stack {
    --picture-height: clamp(100px, 36vh - 70px, 260px);
    gap: inherit;
  }
  @media (width >= 600px) {
    .stack {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
