// A custom game's rules as the query of an address: `name=two-cells&title=Two+cells&columns=7,7,7,7,6,6,6,6&cells=2`.
import { COMMON_RULES, defineGame, type GameDefinition, type Rules } from '@patience/rules';

/** Stored summaries are keyed by this text, so the order is fixed and a new field goes last. */
const FIELDS = [
  'name',
  'title',
  'columns',
  'faceDown',
  'build',
  'lift',
  'spaces',
  'forcedAces',
  'worryBack',
  'draw',
  'drawCount',
  'redeals',
  'cells',
  'filledCells',
  'acesHome',
] as const satisfies readonly (keyof Rules)[];

/** Whatever is not a whole number is left for `defineGame` to refuse. */
export function parseCounts(text: string): number[] {
  return (text.match(/[^\s,]+/g) ?? []).map((word) => (/^\d+$/.test(word) ? Number(word) : NaN));
}

function parseField(field: keyof Rules, text: string): unknown {
  if (field === 'name' || field === 'title') return text;
  if (field === 'columns' || field === 'faceDown') return parseCounts(text);
  if (text === 'true' || text === 'false') return text === 'true';
  return /^\d+$/.test(text) ? Number(text) : text;
}

/** Equal rules give equal text. A rule that has its default value is left out. */
export function formatDefinitionQuery(rules: Rules): string {
  const defaults: Partial<Rules> = { ...COMMON_RULES, title: rules.name, faceDown: rules.columns.map(() => 0) };
  const stated = FIELDS.filter((field) => String(rules[field]) !== String(defaults[field]));
  return new URLSearchParams(stated.map((field) => [field, String(rules[field])])).toString().replaceAll('%2C', ',');
}

/** Other parameters are passed over. @throws DefinitionError when the rules are missing, malformed or impossible. */
export function parseDefinitionQuery(query: URLSearchParams): Rules {
  const stated = FIELDS.filter((field) => query.has(field));
  const data = Object.fromEntries(stated.map((field) => [field, parseField(field, query.get(field) ?? '')]));
  return defineGame(data as GameDefinition);
}
