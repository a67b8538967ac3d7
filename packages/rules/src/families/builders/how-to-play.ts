import type { Rules } from './rules.js';

const BUILD_WORDS: Readonly<Record<Rules['build'], string>> = {
  'alternate-colours': 'in alternating colours',
  'same-suit': 'in the same suit',
  'other-suit': 'in any suit but the same',
  'any-suit': 'in any suit',
};

const LIFT_WORDS: Readonly<Record<Rules['lift'], string>> = {
  runs: "Move a column's top card, or any ordered run that ends in it.",
  'single-cards': "Only a column's top card may move.",
  supermoves: "Move a column's top card. An ordered run may move too, if there is room to move it card by card.",
  'any-cards': 'Move any face-up card, with all the cards that lie on it, in order or not.',
};

export const PASS_WORDS: Readonly<Record<Rules['redeals'], string>> = {
  0: 'once through',
  1: 'twice through',
  2: 'three times through',
  unlimited: 'as many times through as you like',
};

export function howToPlay(rules: Rules): string[] {
  const { cells, drawCount } = rules;
  const anything = rules.lift === 'runs' || rules.lift === 'supermoves' ? 'any card or run' : 'any card';
  const drawn = ['one card', 'two cards', 'three cards'][drawCount - 1];
  return [
    `Build each suit on its foundation, from ace to king.${rules.acesHome ? ' The aces start there.' : ''}`,
    `Build the ${rules.columns.length} columns downward, ${BUILD_WORDS[rules.build]}.`,
    LIFT_WORDS[rules.lift],
    `An empty column takes ${rules.spaces === 'kings' ? 'only a king' : anything}.`,
    cells > 0 &&
      `${cells === 1 ? 'The cell' : `Each of the ${cells} cells`} holds any one card, until it has somewhere to go.`,
    rules.faceDown.some(Boolean) && 'A face-down card turns up when it is uncovered.',
    rules.stock &&
      `Draw from the stock ${drawn} at a time, ${PASS_WORDS[rules.redeals]}. The waste's top card can be played.`,
    rules.draw === 'last-resort' &&
      'You may not draw while you can play to a foundation, play from the waste, turn a card up or empty a column.',
    rules.forcedAces && 'Aces go home by themselves.',
    rules.worryBack ? "A foundation's top card may come back to a column." : 'Cards stay on the foundations.',
  ].filter((sentence) => sentence !== false);
}
