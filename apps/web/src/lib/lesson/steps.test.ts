import { newGame } from '@patience/engine';
import { MAIN_GAMES, bestMoves, cardLabel, endsOf, legalMoves, somerset, viewOf } from '@patience/rules';
import { expect, it } from 'vitest';
import { stepsFor } from './steps.js';

it.each(MAIN_GAMES)('in $title, a tap on the card that a tip names makes the move that it shows', (rules) => {
  let shown = 0;
  for (let deal = 1; deal <= 100; deal++) {
    const { position } = newGame(rules, deal).point;
    const table = { rules, view: viewOf(position), legal: legalMoves(rules, position) };
    const tips = stepsFor(rules).map((step) => step.tip(table));
    if (tips[0].move) shown++;
    for (const { text, move } of tips.filter((tip) => tip.move)) {
      const { card } = endsOf(move!);
      expect(table.legal).toContain(move);
      expect(text).toContain(card ? cardLabel(card) : 'stock');
      if (card) expect(bestMoves(table.view, table.legal, card, rules)).toEqual([move]);
    }
  }
  expect(shown).toBeGreaterThan(80);
});

it.each([
  ['alternate-colours', 'in the other colour'],
  ['same-suit', 'in the same suit'],
  ['other-suit', 'in any other suit'],
] as const)('the first tip says which suits build, under %s', (build, words) => {
  const rules = { ...somerset, build };
  const view = viewOf(newGame(somerset, 1).point.position);
  expect(stepsFor(rules)[0].tip({ rules, view, legal: [] }).text).toContain(`next rank up, ${words}.`);
});
