<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { playPath } from '$lib/addresses.js';
  import { settings } from '$lib/settings.svelte.js';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { capitalise, sentence } from '$lib/words.js';
  import { hidesCards, houseRulesOf, parseDealNumber, type Rules } from '@patience/rules';
  import { GRADES } from '@patience/solver';
  import { chooseRules, chosenRules, houseRulesIn } from './house-rules.js';

  let { usual, onclose }: { usual: Rules; onclose: () => void } = $props();

  const id = $props.id();
  const rules = $derived(chosenRules(usual));
  let typed = $state('');
  let fault = $state('');

  function start(query: Record<string, string | number>): void {
    void goto(resolve(playPath(usual.name, { ...query, rules: houseRulesIn(rules) })));
    onclose();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      start({ new: 1, deal: typed.trim() && parseDealNumber(typed) });
    } catch (error) {
      fault = sentence((error as Error).message);
    }
  }
</script>

<Dialog title="New deal: {usual.title}" {onclose}>
  <form {onsubmit}>
    <Switch
      label="Winnable deals only"
      note={!settings.current.winnableOnly
        ? 'Any deal may come up, and some cannot be won.'
        : hidesCards(usual)
          ? 'Winnable with every card known. You may still have to guess.'
          : 'The solver has found a way to win.'}
      checked={settings.current.winnableOnly}
      onchange={(winnableOnly) => settings.change({ winnableOnly })}
    />
    <Choice
      label="Grade"
      values={['any', ...GRADES] as const}
      value={settings.current.grade}
      disabled={!settings.current.winnableOnly}
      onchange={(grade) => settings.change({ grade })}
    />
    {#each houseRulesOf(usual).toReversed() as rule (rule.name)}
      <Choice
        label={capitalise(rule.name)}
        note={rule.question}
        values={rule.values}
        value={rule.valueIn(rules)}
        onchange={(value) => chooseRules(rule.set(rules, value))}
      />
    {/each}
    <label>
      Deal number
      <input
        inputmode="numeric"
        autocomplete="off"
        placeholder="Optional"
        aria-invalid={fault !== ''}
        aria-describedby={fault ? id : undefined}
        bind:value={typed}
        oninput={() => (fault = '')}
      />
    </label>
    {#if fault}<p {id} role="alert">{fault}</p>{/if}
    <div class="buttons">
      <button type="button" class="button" onclick={() => start({ daily: 1 })}>
        <Icon name="calendar" /> Daily deal
      </button>
      <!-- svelte-ignore a11y_autofocus -->
      <button class="button primary" autofocus>Deal</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: 12px;
  }
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-weight: 550;
  }
  input {
    width: 9.5rem;
    height: 42px;
    padding: 0 12px;
    border: 1px solid var(--muted);
    border-radius: 10px;
    background: var(--surface);
    font-weight: 400;
  }
  p {
    color: var(--danger);
    font-size: 0.875rem;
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
    .buttons {
      grid-column: 2;
    }
  }
</style>
