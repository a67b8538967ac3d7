import * as v from 'valibot';
import { CONTROLS } from './controls.js';
import { PatienceError, quote } from './error.js';
import { BUILDS, DRAWS, LIFTS, MAX_COLUMNS, SPACES, type Rules } from './rules.js';

/** Rule data for `defineGame`. Only the name and the columns are needed. */
export type GameDefinition = Pick<Rules, 'name' | 'columns'> & Partial<Rules>;

const oneOf = <T extends readonly string[]>(values: T): v.GenericSchema<T[number] | undefined, T[number]> =>
  v.optional(v.picklist(values, `must be one of ${values.join(', ')}`), values[0]);

const flag: v.GenericSchema<boolean> = v.boolean('must be true or false');

const COUNTS = 'must be a list of whole numbers, one for each column';
const counts: v.GenericSchema<number[]> = v.array(
  v.pipe(v.number(COUNTS), v.integer(COUNTS), v.minValue(0, COUNTS)),
  COUNTS,
);

const NAME = 'must be up to 40 lower-case letters, digits and hyphens, such as "pas-seul"';
const TITLE = 'must be one line of 1 to 60 characters, none of them a control character';
const definition = v.strictObject(
  {
    name: v.pipe(v.string(NAME), v.regex(/^[a-z0-9][a-z0-9-]{0,39}$/, NAME)),
    title: v.optional(v.pipe(v.string(TITLE), v.regex(new RegExp(`^[^${CONTROLS}]{1,60}$`, 'u'), TITLE))),
    columns: counts,
    faceDown: v.optional(counts),
    build: oneOf(BUILDS),
    lift: oneOf(LIFTS),
    spaces: oneOf(SPACES),
    stock: v.optional(flag),
    forcedAces: v.optional(flag, false),
    worryBack: v.optional(flag, false),
    draw: oneOf(DRAWS),
  },
  (issue) => (issue.expected === 'never' ? 'is not a rule' : issue.path ? 'is missing' : 'must be an object'),
);

function impossibility({ columns, faceDown, stock, draw }: Rules, dealt: number): string | undefined {
  if (columns.length < 1 || columns.length > MAX_COLUMNS) {
    return `a game has 1 to ${MAX_COLUMNS} columns, not ${columns.length}`;
  }
  if (dealt > 52) return `the columns need ${dealt} cards, and the deck has 52`;
  if (!stock && dealt < 52) return `the columns hold ${dealt} cards, and without a stock they must hold all 52`;
  if (stock && dealt === 52) return 'the columns hold all 52 cards, which leaves none for a stock';
  if (!stock && draw !== 'any-time') return `draw=${draw} needs a stock`;
  if (faceDown.length !== columns.length) {
    return `faceDown has ${faceDown.length} numbers for ${columns.length} columns`;
  }
  const hidden = columns.findIndex((height, column) => faceDown[column] > Math.max(0, height - 1));
  return hidden < 0 ? undefined : `column ${hidden + 1} must have fewer face-down cards than cards`;
}

/**
 * Checks rule data, which may come from anywhere, and fills in its defaults.
 * @throws PatienceError when the rules are malformed or impossible.
 */
export function defineGame(data: GameDefinition): Rules {
  const parsed = v.safeParse(definition, data, { abortEarly: true });
  if (!parsed.success) {
    const [{ path, message }] = parsed.issues;
    throw new PatienceError('bad-rules', `${path ? quote(String(path[0].key)) : 'the rules'} ${message}`);
  }
  const { name, title = name, columns, faceDown = columns.map(() => 0), ...play } = parsed.output;
  const dealt = columns.reduce((sum, height) => sum + height, 0);
  const rules: Rules = { name, title, columns, faceDown, ...play, stock: play.stock ?? dealt < 52 };
  const reason = impossibility(rules, dealt);
  if (reason) throw new PatienceError('bad-rules', reason);
  return rules;
}
