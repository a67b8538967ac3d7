<!-- @component One of the felts or card backs, as a row of radio buttons that show them. -->
<script lang="ts" generics="Value extends string">
  import { capitalise } from '$lib/words.js';
  import { CardBack } from '@patience/board';

  interface Props {
    label: string;
    kind: 'felt' | 'back';
    values: readonly Value[];
    value: Value;
    onchange: (value: Value) => void;
  }

  let { label, kind, values, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="spread" role="radiogroup" aria-labelledby={id}>
  <b {id}>{label}</b>
  <div class="row">
    {#each values as option (option)}
      <label
        class={kind}
        title={capitalise(option)}
        data-felt={kind === 'felt' ? option : undefined}
        data-back={kind === 'back' ? option : undefined}
      >
        {#if kind === 'back'}<CardBack />{/if}
        <input
          type="radio"
          name={id}
          aria-label={capitalise(option)}
          checked={option === value}
          onchange={() => onchange(option)}
        />
      </label>
    {/each}
  </div>
</div>

<style>
  label {
    --card-width: 44px;
    --card-radius: 5px;
    position: relative;
    width: var(--card-width);
    forced-color-adjust: none;
  }
  .back {
    aspect-ratio: 5 / 7;
    border-radius: var(--card-radius);
  }
  /* In the dark theme's shades the felts are hard to tell apart at this size. */
  .felt {
    --light: initial;
    --dark: ;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--felt);
    box-shadow: 0 0 0 1px var(--line);
  }
  label:has(:checked) {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 5px var(--accent);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--ink);
    outline-offset: 6px;
  }
</style>
