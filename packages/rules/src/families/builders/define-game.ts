import * as v from 'valibot';
import { PatienceError, quote } from '../../error.js';
import { NAME_PATTERN, TITLE_PATTERN } from '../../names.js';
import { BUILDS, COMMON_RULES, DRAWS, DRAW_COUNTS, LIFTS, MAX_CELLS, MAX_COLUMNS, REDEALS, SPACES } from './rules.js';
import { allowsLastResort, stockSize, type GameDefinition, type Rules } from './rules.js';

/** Rule data that is malformed or impossible. */
export class DefinitionError extends PatienceError {
  constructor(
    message: string,
    /** The field at fault, and the index in it if it is a list, so that an editor can point there. */
    readonly path: readonly (string | number)[],
    /** If the message starts with the field's name, the rest of it, so that an editor can use its own name. */
    readonly problem?: string,
  ) {
    super('bad-rules', message);
  }
}

const oneOf = <T extends readonly (string | number)[]>(values: T): v.GenericSchema<T[number] | undefined> =>
  v.optional(v.picklist(values, `must be one of ${values.join(', ')}`));

const CELL_COUNTS: readonly number[] = Array.from({ length: MAX_CELLS + 1 }, (_, count) => count);

const flag: v.GenericSchema<boolean> = v.boolean('must be true or false');

const COUNTS = 'must be a list of whole numbers, one for each column';
const counts: v.GenericSchema<number[]> = v.array(
  v.pipe(v.number(COUNTS), v.integer(COUNTS), v.minValue(0, COUNTS)),
  COUNTS,
);

const NAME = 'must be up to 40 lower-case letters, digits and hyphens, such as "pas-seul"';
const TITLE = 'must be one line of 1 to 60 characters, none of them a control character';
const definition = v.object(
  {
    name: v.pipe(v.string(NAME), v.regex(NAME_PATTERN, NAME)),
    title: v.optional(v.pipe(v.string(TITLE), v.regex(TITLE_PATTERN, TITLE))),
    columns: counts,
    faceDown: v.optional(counts),
    build: oneOf(BUILDS),
    lift: oneOf(LIFTS),
    spaces: oneOf(SPACES),
    stock: v.optional(flag),
    forcedAces: v.optional(flag),
    worryBack: v.optional(flag),
    draw: oneOf(DRAWS),
    drawCount: oneOf(DRAW_COUNTS),
    redeals: oneOf(REDEALS),
    cells: oneOf(CELL_COUNTS),
    filledCells: oneOf(CELL_COUNTS),
    acesHome: v.optional(flag),
  },
  'is missing',
);

function checkPossible(rules: Rules): void {
  const { columns, faceDown, stock, draw, cells } = rules;
  const dealt = columns.reduce((sum, height) => sum + height, 0);
  const deck = dealt + stockSize(rules);
  const refuse = (reason: string, ...path: [keyof Rules, ...number[]]): never => {
    throw new DefinitionError(reason, path);
  };
  const { length } = columns;
  if (length < 1 || length > MAX_COLUMNS) refuse(`a game has 1 to ${MAX_COLUMNS} columns, not ${length}`, 'columns');
  if (rules.filledCells > cells) refuse(`${rules.filledCells} cells cannot be filled, out of ${cells}`, 'filledCells');
  if (dealt > deck)
    refuse(`the columns need ${dealt} cards, and the deck has ${deck}${deck < 52 ? ' for them' : ''}`, 'columns');
  if (!stock && dealt < deck) {
    refuse(`the columns hold ${dealt} cards, and without a stock they must hold all ${deck}`, 'stock');
  }
  if (stock && dealt === deck) refuse(`the columns hold all ${deck} cards, which leaves none for a stock`, 'stock');
  for (const field of ['draw', 'drawCount', 'redeals'] as const) {
    if (!stock && rules[field] !== COMMON_RULES[field]) refuse(`${field}=${rules[field]} needs a stock`, field);
  }
  if (draw === 'last-resort' && !allowsLastResort(rules)) {
    refuse('draw=last-resort needs one card a draw, no redeal and no cells', 'draw');
  }
  if (faceDown.length !== length) {
    const problem = `has ${faceDown.length} numbers for ${length} columns`;
    throw new DefinitionError(`faceDown ${problem}`, ['faceDown'], problem);
  }
  const hidden = columns.findIndex((height, column) => faceDown[column] > Math.max(0, height - 1));
  if (hidden >= 0) refuse(`column ${hidden + 1} must have fewer face-down cards than cards`, 'faceDown', hidden);
}

/**
 * Checks rule data, which may come from anywhere, and fills in its defaults.
 * @throws DefinitionError when the rules are malformed or impossible.
 */
export function defineGame(data: GameDefinition): Rules {
  if (Object(data) !== data || Array.isArray(data)) throw new DefinitionError('the rules must be an object', []);
  // This comes first, because a misspelt field would otherwise be reported as the one that it leaves missing.
  const unknown = Object.keys(data).find((key) => !Object.hasOwn(definition.entries, key));
  if (unknown !== undefined) throw new DefinitionError(`${quote(unknown)} is not a rule`, [unknown]);
  const parsed = v.safeParse(definition, data, { abortEarly: true });
  if (!parsed.success) {
    const [{ path = [], message }] = parsed.issues;
    const keys = path.map(({ key }) => key as string | number);
    throw new DefinitionError(`${quote(String(keys[0]))} ${message}`, keys, message);
  }
  const { name, title = name, columns, faceDown = columns.map(() => 0), ...play } = parsed.output;
  const given = Object.fromEntries(Object.entries(play).filter(([, value]) => value !== undefined));
  const stated: Rules = { name, title, columns, faceDown, ...COMMON_RULES, ...given };
  const rules = { ...stated, stock: play.stock ?? stockSize(stated) > 0 };
  checkPossible(rules);
  return rules;
}
