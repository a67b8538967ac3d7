import { counted, sentence } from '$lib/words.js';
import { hidesCards, howToPlay, isBuilder, type AnyRules, type Rules } from '@patience/rules';

const BUILDS: Readonly<Record<Rules['build'], string | false>> = {
  'alternate-colours': false,
  'same-suit': 'by suit',
  'other-suit': 'on any other suit',
  'any-suit': 'on any suit',
};

/** What sets a game apart from its relatives, in a line. */
export function tagline(rules: AnyRules): string {
  // A game's rules open with its aim.
  if (!isBuilder(rules)) return sentence(howToPlay(rules)[0].split('. ')[0]);
  const { stock, redeals, cells, filledCells, acesHome, build, lift, columns } = rules;
  const traits = [
    counted(columns.length, 'column'),
    stock && (redeals === 0 ? 'no redeal' : 'redeals'),
    cells > 0 && `${counted(cells, 'cell')}${filledCells > 0 ? ` (${filledCells} filled)` : ''}`,
    BUILDS[build],
    lift === 'any-cards' && 'any face-up card moves',
    acesHome && 'aces start home',
  ].filter(Boolean);
  return traits.length === 1 && !hidesCards(rules) ? 'All face up. Pure skill.' : sentence(traits.join(', '));
}
