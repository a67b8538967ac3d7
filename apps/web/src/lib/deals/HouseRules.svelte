<!-- @component A choice for each of some house rules. -->
<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import { capitalise, inPlainWords } from '$lib/words.js';
  import type { AnyRules, HouseRule } from '@patience/rules';

  interface Props {
    rules: AnyRules;
    offered: readonly HouseRule<AnyRules>[];
    onchange: (rules: AnyRules) => void;
  }

  let { rules, offered, onchange }: Props = $props();

  /** A family lists its usual value first, which may leave numbers out of order. */
  const inOrder = (values: readonly string[]): readonly string[] =>
    values.every((value) => /^\d$/.test(value)) ? values.toSorted() : values;
</script>

<!-- Players know a variant by its name. Any other rule is put as a question. -->
{#each offered as rule (rule.name)}
  <Choice
    label={rule.variants ? capitalise(inPlainWords(rule.name)) : rule.question}
    values={inOrder(rule.values)}
    names={{ on: 'Yes', off: 'No' }}
    value={rule.valueIn(rules)}
    onchange={(value) => onchange(rule.set(rules, value))}
  />
{/each}
