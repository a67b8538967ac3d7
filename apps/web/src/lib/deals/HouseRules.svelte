<!-- @component A choice for each of a game's house rules. A custom game has none. -->
<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import { capitalise } from '$lib/words.js';
  import { builtInGame, houseRulesOf, type AnyRules, type HouseRule } from '@patience/rules';
  import { inPlainWords } from './house-rules.js';

  interface Props {
    rules: AnyRules;
    /** Whether each has its question under it. */
    explained?: boolean;
    onchange: (rules: AnyRules) => void;
  }

  let { rules, explained, onchange }: Props = $props();

  const usual = $derived(builtInGame(rules));
  /** The rule that fewest players change goes last. */
  const isMinor = ({ name }: HouseRule<AnyRules>): number => Number(name === 'worry-back');
  const offered = $derived(usual ? houseRulesOf(usual).sort((a, b) => isMinor(a) - isMinor(b)) : []);
  /** A family lists its usual value first, which may leave numbers out of order. */
  const inOrder = (values: readonly string[]): readonly string[] =>
    values.every((value) => /^\d$/.test(value)) ? values.toSorted() : values;
</script>

{#each offered as rule (rule.name)}
  <Choice
    label={capitalise(inPlainWords(rule.name))}
    note={explained ? rule.question : undefined}
    values={inOrder(rule.values)}
    value={rule.valueIn(rules)}
    onchange={(value) => onchange(rule.set(rules, value))}
  />
{/each}
