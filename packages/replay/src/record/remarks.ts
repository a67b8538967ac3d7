// A record's title, notes and unknown headers play no part in its game, so they must not speak of other rules.
import type { AnyRules } from '@patience/rules';
import { MAX_DEAL_LENGTH } from '../limits.js';
import { refuseAt } from '../read-error.js';
import { checkStatedRules, settingLines } from '../stated-rules.js';
import { conflictInTag } from './header-names.js';
import type { Token } from './tokens.js';

/** Comments are a player's own words, and every record that was saved with one has to open. */
const COMMENTS_AND_HEADERS: RegExp = /\{(?:[^\\}]|\\[^])*\}?|\[(?:"(?:[^\\"\r\n]|\\.)*"|[^\]\r\n])*\]?/g;

/**
 * Checks a record's tags, and its title and notes between two offsets. Beside a `Definition`, which spells out every
 * rule, tags are only kept. @throws ReadError
 */
export function checkRemarks(text: string, start: number, end: number, tags: readonly Token[], rules: AnyRules): void {
  const isDefined = tags.some((tag) => /^definition$/i.test(tag.text));
  for (const tag of isDefined ? [] : tags) {
    const cause = conflictInTag(tag.text, tag.value, rules);
    if (cause) refuseAt(text, tag.offset, cause, 'bad-rules');
  }
  const head = text.slice(start, Math.min(end, start + MAX_DEAL_LENGTH));
  const remarks = head.replace(COMMENTS_AND_HEADERS, ({ length }) => '\n'.repeat(length));
  if (remarks.trim()) checkStatedRules(rules, remarks, text, start);
}

/** Among the moves, "turn 3" is more likely to be about the play, so only a note of nothing but settings counts. */
export function checkLaterNotes(text: string, start: number, end: number, rules: AnyRules): void {
  for (const { 0: note, index } of text.slice(start, end).matchAll(settingLines(rules))) {
    if (note.includes('#')) checkStatedRules(rules, note, text, start + index);
  }
}
