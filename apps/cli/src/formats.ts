import type { Game } from '@patience/engine';
import { formatBoard, formatPosition, formatSolvitaire, formatStandardNotation } from '@patience/replay';
import { logLines, recordLines } from '@patience/replay';
import { Option } from 'commander';

export type Format = 'record' | 'log' | 'fc-solve' | 'pysol' | 'solvitaire' | 'standard-notation';

/** A game's text in each form, in pieces. */
export const FORMATS: Readonly<Record<Format, (game: Game) => Iterable<string>>> = {
  record: recordLines,
  log: logLines,
  'fc-solve': ({ rules, start }) => [formatBoard(rules, start.cards)],
  pysol: ({ rules, start }) => [formatPosition(rules, start.cards)],
  solvitaire: ({ rules, start }) => [formatSolvitaire(rules, start.cards)],
  'standard-notation': (game) => [formatStandardNotation(game)],
};

/** The forms that hold cards. Standard notation holds only moves. */
export const CARD_FORMATS: readonly string[] = Object.keys(FORMATS).filter((name) => name !== 'standard-notation');

export function formatOption(formats: readonly string[] = Object.keys(FORMATS)): Option {
  return new Option('--format <format>', 'the form to write').choices(formats).conflicts('json');
}

/** The form that a file's name implies. */
export function formatFor(file: string): Format {
  return /\.jsonl$/i.test(file) ? 'log' : 'record';
}
