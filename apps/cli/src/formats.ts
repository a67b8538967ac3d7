import type { Game } from '@patience/engine';
import { formatBoard, formatSolvitaire, logLines, recordLines } from '@patience/replay';
import { Option } from 'commander';

export type Format = 'record' | 'log' | 'fc-solve' | 'solvitaire';

/** A game's text in each form, in pieces. */
export const FORMATS: Readonly<Record<Format, (game: Game) => Iterable<string>>> = {
  record: recordLines,
  log: logLines,
  'fc-solve': ({ rules, start }) => [formatBoard(rules, start.cards)],
  solvitaire: ({ rules, start }) => [formatSolvitaire(rules, start.cards)],
};

export function formatOption(): Option {
  return new Option('--format <format>', 'the form to write').choices(Object.keys(FORMATS)).conflicts('json');
}

/** The form that a file's name implies. */
export function formatFor(file: string): Format {
  return /\.jsonl$/i.test(file) ? 'log' : 'record';
}
