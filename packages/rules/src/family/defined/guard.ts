import { PatienceError } from '../../error.js';
import type { FamilyDefinition } from '../definition.js';

/** The error for a family that has broken its side of the interface. */
export function brokenRules({ title }: { readonly title: string }, fault: string): PatienceError {
  return new PatienceError('bad-rules', `the rules of ${title} are broken: ${fault}`);
}

const NEEDED = ['layout', 'howToPlay', 'deal', 'moves', 'play', 'isWon'] as const;
const OPTIONAL = [
  'deck',
  'forced',
  'whyNot',
  'isRun',
  'rateMove',
  'redealsLeft',
  'score',
  'distance',
  'whyNotPosition',
] as const;

/**
 * A definition whose functions throw only a `PatienceError`, which names the function at fault.
 * @throws PatienceError if one that is needed is missing, or if one is no function.
 */
export function guarded(definition: FamilyDefinition): FamilyDefinition {
  const given = OPTIONAL.filter((name) => definition[name]);
  const missing = [...NEEDED, ...given].find((name) => typeof definition[name] !== 'function');
  if (missing) throw brokenRules(definition, `it has no function ${missing}`);
  const guards = [...NEEDED, ...given].map((name) => {
    const written = definition[name]?.bind(definition) as (...values: unknown[]) => unknown;
    const guard = (rules: unknown, second: unknown, third: unknown): unknown => {
      try {
        return written(rules, second, third);
      } catch (cause) {
        throw Object.assign(brokenRules(definition, `${name} threw ${String(cause)}`), { cause });
      }
    };
    return [name, guard];
  });
  return { ...definition, ...Object.fromEntries(guards) };
}
