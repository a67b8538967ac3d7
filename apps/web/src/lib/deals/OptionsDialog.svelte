<!-- @component The choices for a game's next deals, each remembered as it is made. The rare ones are folded away. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { formPath, playPath } from '$lib/addresses.js';
  import { isInPlay } from '$lib/history/attempts.js';
  import { SCORINGS, settings } from '$lib/settings.svelte.js';
  import type { Summary } from '$lib/storage/summary.js';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { describeStake, sentence } from '$lib/words.js';
  import { builtInGame, gameTitle, houseRulesIn, houseRulesOf, isBuilder, parseDealNumber } from '@patience/rules';
  import { preferredScoring, type AnyRules } from '@patience/rules';
  import { dealKinds } from '@patience/session';
  import { GRADES } from '@patience/solver';
  import HouseRules from './HouseRules.svelte';
  import { chooseRules, nextRules } from './house-rules.js';
  import { chooseKind, chosenKind, describeKind } from './kind.js';

  interface Props {
    usual: AnyRules;
    /** The game that a new deal takes the place of. */
    current?: { readonly summary: Summary; readonly game?: { readonly rules: AnyRules }; giveUp(): void };
    onclose: () => void;
  }

  let { usual, current, onclose }: Props = $props();

  const id = $props.id();
  let typed = $state('');
  let fault = $state('');

  const rules = $derived(nextRules(usual, current?.game?.rules));
  const scoring = $derived(preferredScoring(usual, settings.current.scoring));
  const scorings = $derived(SCORINGS.filter((name) => (preferredScoring(usual, name)?.name ?? 'none') === name));
  /** A custom game has no house rules: other rules make another game. */
  const houseRules = $derived(builtInGame(usual) ? houseRulesOf(usual) : []);
  const variants = $derived(houseRules.filter((rule) => rule.variants));
  /** Those that the scoring sets, as Vegas does the redeals. They are neither offered nor remembered. */
  const fixed = $derived(houseRules.filter(({ name }) => scoring?.houseRules?.(rules).includes(`${name}=`)));
  const kind = $derived(chosenKind(usual));
  const numbered = $derived(typed.trim() !== '');
  const atStake = $derived(current && isInPlay(current.summary) ? current : undefined);

  const passes = (count: number): string => `${count === 1 ? 'Once' : `${count} times`} through the stock.`;
  const reveal = (element: HTMLElement): void => element.scrollIntoView({ block: 'center' });

  function onchange(chosen: AnyRules): void {
    chooseRules(fixed.reduce((kept, rule) => rule.set(kept, rule.valueIn(usual)), chosen));
  }

  function chooseScoring(name: (typeof SCORINGS)[number]): void {
    onchange(rules);
    settings.change({ scoring: name });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const deal = numbered ? parseDealNumber(typed) : '';
      atStake?.giveUp();
      void goto(resolve(playPath(usual, { new: 1, deal, rules: houseRulesIn(rules) })));
      onclose();
    } catch (error) {
      fault = sentence((error as Error).message);
    }
  }
</script>

{#snippet rare()}
  <Choice
    label="Deals"
    note={describeKind(usual, kind)}
    values={dealKinds(usual)}
    value={kind}
    disabled={numbered}
    onchange={(chosen) => chooseKind(usual, chosen)}
  />
  <HouseRules {rules} offered={houseRules.filter((rule) => !rule.variants && !fixed.includes(rule))} {onchange} />
  <div class="stack">
    <div class="spread">
      <label for="{id}-number">Deal number</label>
      <input
        id="{id}-number"
        class="field"
        inputmode="numeric"
        autocomplete="off"
        placeholder="Optional"
        aria-invalid={fault !== ''}
        aria-describedby={id}
        bind:value={typed}
        onfocus={({ currentTarget }) => reveal(currentTarget)}
        oninput={() => (fault = '')}
      />
    </div>
    {#if fault}
      <p {id} class="fault" role="alert" {@attach reveal}>{fault}</p>
    {:else if numbered && kind !== 'any'}
      <p {id} class="muted" {@attach reveal}>A numbered deal comes as it is, and may not be winnable.</p>
    {/if}
  </div>
{/snippet}

<Dialog title="{gameTitle(usual)} options" {onclose}>
  <form class="stack" {onsubmit}>
    <HouseRules {rules} offered={variants} {onchange} />
    {#if scorings.length > 1}
      <Choice
        label="Scoring"
        note={fixed.length > 0 && isBuilder(rules) ? passes(Number(rules.redeals) + 1) : undefined}
        values={scorings}
        value={scorings.find((name) => name === scoring?.name) ?? 'none'}
        onchange={chooseScoring}
      />
    {/if}
    {#if isBuilder(usual)}
      <Choice
        label="Difficulty"
        note={kind === 'any' ? 'Only for winnable deals.' : undefined}
        values={['any', ...GRADES] as const}
        value={settings.current.grade}
        disabled={numbered || kind === 'any'}
        onchange={(grade) => settings.change({ grade })}
      />
    {/if}
    {#if isBuilder(usual) || variants.length > 0}
      <!-- A number that is folded away must not be dealt. -->
      <details ontoggle={({ currentTarget }) => currentTarget.open || ([typed, fault] = ['', ''])}>
        <summary>More options</summary>
        <div class="stack">{@render rare()}</div>
      </details>
    {:else}
      {@render rare()}
    {/if}
    <div class="buttons">
      {#if atStake}<p id="{id}-stake" class="wide"><b>{describeStake(atStake.summary)}</b></p>{/if}
      {#if !builtInGame(usual) && isBuilder(usual)}
        <a class="button" href={resolve(formPath(usual))}>Rules and odds</a>
      {/if}
      <button class="button primary" aria-describedby={atStake && `${id}-stake`}>Deal</button>
    </div>
  </form>
</Dialog>

<style>
  p {
    font-size: 0.875rem;
  }
  @media (height < 500px) and (width >= 600px) {
    form,
    details .stack {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 24px;
      align-items: end;
    }
    details[open],
    .buttons {
      grid-column: 1 / -1;
    }
  }
</style>
