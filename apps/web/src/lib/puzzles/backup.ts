// The puzzles' part of the export file.
import { addMistakes, storedMistakes } from './mistakes.js';
import { mergeResults, storedResults } from './results.js';

export function exportPuzzles(): object {
  return { results: Object.fromEntries(storedResults()), mistakes: storedMistakes() };
}

/** Says how many results and mistakes were new here. @throws if the browser refuses them. */
export function importPuzzles(data: unknown): number {
  const { results, mistakes }: { results?: unknown; mistakes?: unknown } = Object(data);
  return mergeResults(results) + addMistakes(mistakes);
}
