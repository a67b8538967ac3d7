import { closest, distance } from 'fastest-levenshtein';

/** The end of a message that names what was probably meant, or nothing if no name is near. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const word = typed.slice(0, 60).toLowerCase();
  const name = closest(word, names);
  return distance(word, name) <= Math.ceil(name.length / 3) ? `. Did you mean ${name}?` : '';
}
