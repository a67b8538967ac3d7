import type { Rules } from './rules.js';

const BUILD_WORDS: Readonly<Record<Rules['build'], string>> = {
  'alternate-colours': 'in alternating colours',
  'same-suit': 'in the same suit',
  'other-suit': 'in any suit but the same',
  'any-suit': 'in any suit',
};

/** A game's rules in a few sentences, derived from its data. */
export function howToPlay(rules: Rules): string[] {
  const runs = rules.lift === 'runs';
  return [
    'Build each suit on its foundation, from ace to king.',
    `Build the ${rules.columns.length} columns downward, ${BUILD_WORDS[rules.build]}.`,
    runs ? "Move a column's top card, or any ordered run that ends in it." : "Only a column's top card may move.",
    `An empty column takes ${rules.spaces === 'kings' ? 'only a king' : runs ? 'any card or run' : 'any card'}.`,
    rules.faceDown.some(Boolean) && 'A face-down card turns up when it is uncovered.',
    rules.stock && "Draw from the stock one card at a time, once through. The waste's top card can be played.",
    rules.draw === 'last-resort' &&
      'You may not draw while you can play to a foundation, play from the waste, turn a card up or empty a column.',
    rules.forcedAces && 'Aces go up by themselves.',
    rules.worryBack ? "A foundation's top card may come back to a column." : 'Cards stay on the foundations.',
  ].filter((sentence) => sentence !== false);
}
