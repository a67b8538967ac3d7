<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { formPath, playPath } from '$lib/addresses.js';
  import { isInPlay } from '$lib/history/results.js';
  import { settings } from '$lib/settings.svelte.js';
  import type { Summary } from '$lib/storage/summary.js';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { dealName, sentence } from '$lib/words.js';
  import { builtInGame, gameTitle, houseRulesIn, isBuilder, parseDealNumber, type AnyRules } from '@patience/rules';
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
  // svelte-ignore state_referenced_locally
  let rules = $state.raw(nextRules(usual, current?.game?.rules));
  let typed = $state('');
  let fault = $state('');

  const kind = $derived(chosenKind(usual));
  const numbered = $derived(typed.trim() !== '');
  const atStake = $derived(current && isInPlay(current.summary) ? current : undefined);

  const reveal = (note: HTMLElement): void => note.scrollIntoView({ block: 'center' });

  function start(query: Record<string, string | number>): void {
    void goto(resolve(playPath(usual, { ...query, rules: houseRulesIn(rules) })));
    onclose();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const deal = numbered ? parseDealNumber(typed) : '';
      atStake?.giveUp();
      start({ new: 1, deal });
    } catch (error) {
      fault = sentence((error as Error).message);
    }
  }
</script>

<Dialog title="New deal: {gameTitle(usual)}" {onclose}>
  <form {onsubmit}>
    <Choice
      label="Deals"
      note={describeKind(usual, kind)}
      values={dealKinds(usual)}
      value={kind}
      disabled={numbered}
      onchange={(chosen) => chooseKind(usual, chosen)}
    />
    {#if isBuilder(usual)}<Choice
        label="Grade"
        values={['any', ...GRADES] as const}
        value={settings.current.grade}
        disabled={numbered || kind === 'any'}
        onchange={(grade) => settings.change({ grade })}
      />{/if}
    <HouseRules {rules} explained onchange={(chosen) => chooseRules((rules = chosen))} />
    <label>
      Deal number
      <input
        inputmode="numeric"
        autocomplete="off"
        placeholder="Optional"
        aria-invalid={fault !== ''}
        aria-describedby={id}
        bind:value={typed}
        oninput={() => (fault = '')}
      />
    </label>
    {#if fault}
      <p {id} class="fault" role="alert" {@attach reveal}>{fault}</p>
    {:else if numbered && kind !== 'any'}
      <p {id} class="muted" {@attach reveal}>
        This number is dealt as it is: it may not be winnable{isBuilder(usual) ? ', and the grade does not apply' : ''}.
      </p>
    {/if}
    <div class="footer">
      {#if atStake}
        <p id="{id}-stake" class="stake">
          {dealName(atStake.summary)} is unfinished. “Deal” gives it up, and it counts as a loss.
        </p>
      {/if}
      <div class="buttons">
        {#if builtInGame(usual)}
          <button type="button" class="button" onclick={() => start({ daily: 1 })}>
            <Icon name="calendar" /> Daily deal
          </button>
        {:else if isBuilder(usual)}
          <a class="button" href={resolve(formPath(usual))}>Rules and odds</a>
        {/if}
        <!-- svelte-ignore a11y_autofocus -->
        <button class="button primary" aria-describedby={atStake && `${id}-stake`} autofocus>Deal</button>
      </div>
    </div>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    font-weight: 550;
  }
  input {
    width: min(9.5rem, 100%);
    height: 42px;
    padding: 0 12px;
    border: 1px solid var(--muted);
    border-radius: 10px;
    background: var(--surface);
    font-weight: 400;
  }
  p {
    font-size: 0.875rem;
    line-height: 1.35;
  }
  .fault {
    color: var(--danger);
  }
  .stake {
    margin-bottom: 8px;
    font-weight: 550;
  }
  /* The buttons stay in sight while the form scrolls, and the warning with them. */
  @media (height >= 30em) {
    .footer {
      position: sticky;
      bottom: 0;
      margin-block: -6px -12px;
      padding-block: 6px 12px;
      background: var(--surface);
    }
  }
  .button {
    flex: 1;
  }
  @media (height < 500px) and (width >= 700px) {
    form {
      grid-template-columns: 1fr 1fr;
      gap: 14px 32px;
      align-items: end;
    }
    .footer {
      grid-column: 2;
    }
  }
</style>
