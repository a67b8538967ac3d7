<!-- @component One of a few values, as a row of radio buttons. -->
<script lang="ts" generics="Value extends string">
  import { capitalise } from '$lib/words.js';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    note?: string;
    values: readonly Value[];
    value: Value;
    /** Names for people, where a value itself will not do. */
    names?: Readonly<Partial<Record<string, string>>>;
    disabled?: boolean;
    onchange: (value: Value) => void;
    /** Drawn above each value's name. */
    picture?: Snippet<[Value]>;
  }

  let { label, note, values, value, names, disabled = false, onchange, picture }: Props = $props();
  const id = $props.id();
</script>

<fieldset {disabled} aria-describedby={note && id}>
  <legend>{label}</legend>
  {#if note}<p {id} class="muted">{note}</p>{/if}
  <div class="sunken">
    {#each values as option (option)}
      <label>
        <input type="radio" name={id} checked={option === value} onchange={() => onchange(option)} />
        {@render picture?.(option)}
        {names?.[option] ?? capitalise(option.replace('-', ' '))}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset,
  legend {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  fieldset:disabled {
    opacity: 0.5;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    margin-top: 6px;
    padding: 3px;
  }
  label {
    position: relative;
    display: grid;
    flex: 1;
    align-content: center;
    padding: 7px 4px;
    border-radius: 8px;
    font-size: 0.9375rem;
    text-align: center;
  }
  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 550;
    forced-color-adjust: none;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
