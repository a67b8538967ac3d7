// The form's fields, and the rules that they come to.
import { parseCounts } from '$lib/games/definition-query.js';
import { DefinitionError, allowsLastResort, defineGame, findGame, quote, sameRules } from '@patience/rules';
import type { GameDefinition, Rules } from '@patience/rules';

export const HIDINGS = ['none', 'all but the top', 'by column'] as const;

const MAX_NAME: number = 40;

export interface Draft extends Omit<Rules, 'name' | 'columns' | 'faceDown' | 'stock'> {
  /** A file's or a link's own name for the game. It holds until the title is changed. */
  readonly name?: string;
  readonly columns: string;
  readonly hiding: (typeof HIDINGS)[number];
  /** Read only when `hiding` is `by column`. */
  readonly faceDown: string;
}

const allButTheTop = (columns: readonly number[]): number[] => columns.map((height) => Math.max(height - 1, 0));

export function draftOf(rules: Rules): Draft {
  const { name, columns, faceDown } = rules;
  const covered = String(faceDown) === String(allButTheTop(columns)) ? 'all but the top' : 'by column';
  return {
    ...rules,
    name: findGame(name) ? undefined : name,
    columns: columns.join(' '),
    hiding: faceDown.some(Boolean) ? covered : 'none',
    faceDown: faceDown.join(' '),
  };
}

/** "Côte d’Or" as `cote-d-or`. A title in another script leaves nothing, and is told apart by its key. */
function nameFrom(title: string): string {
  const words =
    title
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const name = words.join('-').slice(0, MAX_NAME);
  return name === '' || findGame(name) ? `own-${name || 'game'}` : name;
}

/**
 * The draft's rules under any title, so that they can be shown and measured before the game is named. Whatever the
 * form hides, such as redeals where there is no stock, has no effect.
 * @throws DefinitionError
 */
export function rulesOf(draft: Draft): Rules {
  const { build, lift, spaces, forcedAces, worryBack, cells, acesHome, drawCount, redeals, hiding } = draft;
  const columns = parseCounts(draft.columns);
  const faceDown = {
    none: undefined,
    'all but the top': allButTheTop(columns),
    'by column': parseCounts(draft.faceDown),
  };
  const table: GameDefinition = {
    ...{ name: 'draft', columns, faceDown: faceDown[hiding], cells, filledCells: Math.min(draft.filledCells, cells) },
    ...{ build, lift, spaces, forcedAces, worryBack, acesHome },
  };
  const dealt = defineGame(table);
  if (!dealt.stock) return dealt;
  const drawn = defineGame({ ...table, drawCount, redeals });
  return allowsLastResort(drawn) ? { ...drawn, draw: draft.draw } : drawn;
}

/** Gives rules the draft's title. @throws DefinitionError if that is missing, or is another game's. */
export function named(rules: Rules, draft: Draft, own: readonly Rules[]): Rules {
  const refuse = (reason: string): never => {
    throw new DefinitionError(reason, ['title']);
  };
  const title = draft.title.replace(/\s+/g, ' ').trim();
  if (title === '') refuse('give your game a name');
  const builtIn = findGame(title);
  if (builtIn) refuse(`${builtIn.title} is a built-in game, so yours needs another name`);
  const game = defineGame({ ...rules, title, name: draft.name ?? nameFrom(title) });
  const namesakes = own.filter((other) => other.title.toLowerCase() === title.toLowerCase());
  if (namesakes.length > 0 && !namesakes.some((other) => sameRules(other, game))) {
    refuse(`you already have a game called ${quote(title)}, so this one needs another name`);
  }
  return game;
}
