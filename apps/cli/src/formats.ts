import type { AnyGame } from '@patience/engine';
import { formatBoard, formatPosition, formatSolvitaire, formatStandardNotation } from '@patience/replay';
import { keepsRules, logLines, recordLines } from '@patience/replay';
import { builtInGame, houseRulesIn } from '@patience/rules';
import { nameRules } from './describe.js';
import { remark } from './terminal/streams.js';

/** The forms that hold cards. Standard notation holds only moves. */
export const CARD_FORMATS = ['record', 'log', 'fc-solve', 'pysol', 'solvitaire'] as const;

export type Format = (typeof CARD_FORMATS)[number] | 'standard-notation';

const BOARDS = { 'fc-solve': formatBoard, pysol: formatPosition, solvitaire: formatSolvitaire } as const;

const warned: Set<string> = new Set();

/** A game's text, in pieces. Standard error says if it would be read under other rules. */
export function exported(format: Format, game: AnyGame): Iterable<string> {
  if (format === 'record') return recordLines(game);
  if (format === 'log') return logLines(game);
  const { rules, start } = game;
  const isMoves = format === 'standard-notation';
  const text = isMoves ? formatStandardNotation(game) : BOARDS[format](rules, start.cards);
  // Bare moves never name their game, so their reader is sure to be asked for it.
  if (isMoves ? builtInGame(rules) && !houseRulesIn(rules) : keepsRules(text, rules)) return [text];
  const warning = `The ${format} format cannot say that this is ${nameRules(rules)}; give those rules to whatever reads it.`;
  if (!warned.has(warning)) remark(warning);
  warned.add(warning);
  return [text];
}

/** The form that a file's name implies. */
export function formatFor(file: string): Format {
  return /\.jsonl$/i.test(file) ? 'log' : 'record';
}
