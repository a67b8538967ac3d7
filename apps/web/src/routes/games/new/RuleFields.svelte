<!-- @component The questions that make a game. One that has no bearing on the rules so far is not asked. -->
<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { counted, sentence } from '$lib/words.js';
  import { BUILDS, DRAWS, DRAW_COUNTS, LIFTS, MAX_CELLS, REDEALS, SPACES } from '@patience/rules';
  import { allowsLastResort, layOut, type DefinitionError, type Rules } from '@patience/rules';
  import { HIDINGS, type Draft } from './draft.js';
  import TextField from './TextField.svelte';

  interface Props {
    draft: Draft;
    /** The last rules that were possible, so that the questions stay put while a number is being typed. */
    rules: Rules;
    fault: DefinitionError | undefined;
    onchange: (changes: Partial<Draft>) => void;
  }

  let { draft, rules, fault, onchange }: Props = $props();

  const MAX_LIST: number = 100;

  const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, count) => count);
  const left = $derived(layOut(rules, 1).stock.length);
  const reason = $derived(fault && sentence(fault.problem ? `this ${fault.problem}` : fault.message));
  const aboutFaceDown = $derived(fault?.path[0] === 'faceDown');
</script>

{#snippet choice(field: keyof Draft, label: string, values: readonly (string | number)[], note?: string)}
  <Choice
    {label}
    {note}
    values={values.map(String)}
    value={String(draft[field])}
    onchange={(chosen) => onchange({ [field]: values.find((value) => String(value) === chosen) })}
  />
{/snippet}

{#snippet flag(field: 'worryBack' | 'forcedAces' | 'acesHome', label: string, note: string)}
  <Switch {label} {note} checked={draft[field]} onchange={(checked) => onchange({ [field]: checked })} />
{/snippet}

<TextField
  label="Cards in each column"
  note={left > 0 ? `That leaves ${counted(left, 'card')} for the stock.` : 'That leaves no cards for a stock.'}
  fault={aboutFaceDown ? undefined : reason}
  value={draft.columns}
  maxlength={MAX_LIST}
  onchange={(columns) => onchange({ columns })}
/>
{@render choice('hiding', 'Face down', HIDINGS)}
{#if draft.hiding === 'by column'}
  <TextField
    label="Face-down cards in each column"
    fault={aboutFaceDown ? reason : undefined}
    value={draft.faceDown}
    maxlength={MAX_LIST}
    onchange={(faceDown) => onchange({ faceDown })}
  />
{/if}
{@render choice('build', 'Build down in', BUILDS)}
{@render choice(
  'lift',
  'Move',
  LIFTS,
  'A supermove is a run that has room to go card by card. Any cards need not be in order, as in Yukon.',
)}
{@render choice('spaces', 'An empty column takes', SPACES)}
{@render choice('cells', 'Cells', upTo(MAX_CELLS))}
{#if rules.stock}
  {@render choice('drawCount', 'Cards per draw', DRAW_COUNTS)}
  {@render choice('redeals', 'Redeals', REDEALS)}
{/if}
<details>
  <summary>More rules</summary>
  <div class="stack">
    {#if draft.cells > 0}{@render choice('filledCells', 'Cells that start filled', upTo(draft.cells))}{/if}
    {#if allowsLastResort(rules)}{@render choice('draw', 'Draw', DRAWS)}{/if}
    {@render flag('worryBack', 'Worry-back', 'A foundation’s top card may return to a column.')}
    {@render flag('forcedAces', 'Aces go home by themselves', 'As soon as they are free.')}
    {@render flag('acesHome', 'Aces start on the foundations', 'They are taken out before the deal.')}
  </div>
</details>
