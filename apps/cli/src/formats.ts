import type { AnyGame } from '@patience/engine';
import { formatBoard, formatPosition, formatSolvitaire, formatStandardNotation } from '@patience/replay';
import { keepsRules, logLines, recordLines } from '@patience/replay';
import { builtInGame, houseRulesIn } from '@patience/rules';
import { Option } from 'commander';
import { nameRules } from './terminal/names.js';
import { remark } from './terminal/streams.js';

export type Format = 'record' | 'log' | 'fc-solve' | 'pysol' | 'solvitaire' | 'standard-notation';

/** A game's text in each form, in pieces. */
export const FORMATS: Readonly<Record<Format, (game: AnyGame) => Iterable<string>>> = {
  record: recordLines,
  log: logLines,
  'fc-solve': ({ rules, start }) => [formatBoard(rules, start.cards)],
  pysol: ({ rules, start }) => [formatPosition(rules, start.cards)],
  solvitaire: ({ rules, start }) => [formatSolvitaire(rules, start.cards)],
  'standard-notation': (game) => [formatStandardNotation(game)],
};

const warned: Set<string> = new Set();

/** Like `FORMATS`, and says on standard error if the text would be read under other rules. */
export function exported(format: Format, game: AnyGame): Iterable<string> {
  const pieces = FORMATS[format](game);
  if (format === 'record' || format === 'log') return pieces;
  const { rules } = game;
  // Bare moves never name their game, so their reader is sure to be asked for it.
  const isKept =
    format === 'standard-notation'
      ? builtInGame(rules) && !houseRulesIn(rules)
      : keepsRules([...pieces].join(''), rules);
  const warning = `The ${format} format cannot say that this is ${nameRules(rules)}; give those rules to whatever reads it.`;
  if (!isKept && !warned.has(warning)) remark(warning);
  if (!isKept) warned.add(warning);
  return pieces;
}

/** The forms that hold cards. Standard notation holds only moves. */
export const CARD_FORMATS: readonly string[] = Object.keys(FORMATS).filter((name) => name !== 'standard-notation');

export function formatOption(formats: readonly string[] = Object.keys(FORMATS)): Option {
  return new Option('--format <format>', 'the form to write').choices(formats).conflicts('json');
}

/** The form that a file's name implies. */
export function formatFor(file: string): Format {
  return /\.jsonl$/i.test(file) ? 'log' : 'record';
}
