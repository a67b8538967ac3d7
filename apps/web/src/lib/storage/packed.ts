import { eventsOf, type AnyGame, type GameEvent } from '@patience/engine';
import { replayEventsAmong } from '@patience/replay';
import { PatienceError, type AnyRules } from '@patience/rules';
import * as v from 'valibot';
import { LABEL, type Label } from './label.js';
import { STUDY_EDIT, type StudyEdit } from './schema.js';
import { summarise, type Summary } from './summary.js';

/** A game outside the store: its label, its whole log and its study. */
const PACKED = v.object({ ...LABEL.entries, events: v.array(v.unknown()), study: v.optional(v.array(STUDY_EDIT)) });

/** A checked game, as the store keeps it. */
export interface Unpacked {
  readonly summary: Summary;
  readonly events: readonly GameEvent[];
  readonly study?: readonly StudyEdit[];
}

/** The label's own fields, out of a summary that may be damaged. */
function labelOf<Source extends Partial<Label>>(source: Source): Pick<Source, keyof Label> {
  const fields = Object.keys(LABEL.entries) as (keyof Label)[];
  return Object.fromEntries(fields.map((field) => [field, source[field]])) as Pick<Source, keyof Label>;
}

export function pack(label: Partial<Label>, events: readonly unknown[], study: readonly StudyEdit[] = []): object {
  return { ...labelOf(label), events, ...(study.length > 0 && { study }) };
}

/** Checks a packed game by playing it. @throws PatienceError if it is malformed, illegal, or in code and not among `games`. */
export function unpack(data: unknown, games: readonly AnyRules[]): Unpacked & { readonly game: AnyGame } {
  const { success, output, issues } = v.safeParse(PACKED, data);
  if (!success) throw new PatienceError('bad-syntax', `its "${v.getDotPath(issues[0]) ?? 'id'}" is missing or wrong`);
  const { events, study, ...label } = output;
  const game = replayEventsAmong(games, events);
  return { summary: summarise(label, game), events: eventsOf(game), study, game };
}
