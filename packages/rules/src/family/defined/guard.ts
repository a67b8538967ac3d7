import { PatienceError, quote } from '../../error.js';
import type { FamilyDefinition } from '../definition.js';

/** The error for a family that has broken its side of the interface. */
export function brokenRules({ title }: { readonly title: string }, fault: string): PatienceError {
  return new PatienceError('bad-rules', `the rules of ${title} are broken: ${fault}`);
}

/** A misspelt field would otherwise be ignored. @throws PatienceError at the first that is not known. */
export function checkFields(rules: { readonly title: string }, what: string, given: object, known: string[]): void {
  const unknown = Object.keys(given).find((field) => !known.includes(field));
  if (unknown) throw brokenRules(rules, `${what} has no field ${quote(unknown)}; its fields are ${known.join(', ')}`);
}

/** The file and line that threw an error, as far as its stack tells them. */
function whereThrown(error: unknown): string {
  const [, place] = /(?:^\s+at |@).*?([^/\\\s(]+:\d+):\d+\)?$/m.exec(String(Object(error).stack)) ?? [];
  return place ? ` at ${place}` : '';
}

const DATA: readonly (keyof FamilyDefinition)[] = [
  'name',
  'title',
  'group',
  'houseRules',
  'pairs',
  'discards',
  'drawName',
];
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
  'countHidden',
  'whyNotPosition',
] as const;

/**
 * A definition whose functions throw only a `PatienceError`, which names the function at fault.
 * @throws PatienceError if one that is needed is missing, if one is no function, or if a field is unknown.
 */
export function guarded(definition: FamilyDefinition): FamilyDefinition {
  checkFields(definition, 'a definition', definition, [...DATA, ...NEEDED, ...OPTIONAL]);
  const given = OPTIONAL.filter((name) => definition[name]);
  const missing = [...NEEDED, ...given].find((name) => typeof definition[name] !== 'function');
  if (missing) throw brokenRules(definition, `it has no function ${missing}`);
  const guards = [...NEEDED, ...given].map((name) => {
    const written = definition[name]?.bind(definition) as (...values: unknown[]) => unknown;
    const guard = (rules: unknown, second: unknown, third: unknown): unknown => {
      try {
        return written(rules, second, third);
      } catch (cause) {
        throw Object.assign(brokenRules(definition, `${name} threw ${String(cause)}${whereThrown(cause)}`), { cause });
      }
    };
    return [name, guard];
  });
  return { ...definition, ...Object.fromEntries(guards) };
}
