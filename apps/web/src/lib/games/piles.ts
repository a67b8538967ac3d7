import { pilesOf, viewOfPile, type AnyRules, type AnyView, type PileView } from '@patience/rules';

/** Every pile of a game, with what a view shows of it. */
export function pilesIn(rules: AnyRules, view: AnyView): PileView[] {
  return pilesOf(rules).map((pile) => viewOfPile(view, pile));
}
