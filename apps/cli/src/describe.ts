// What several commands say of a game, in words and in JSON.
import { legalMoves, statusOf, type AnyGame, type Move, type Status } from '@patience/engine';
import { GAMES, builtInGame, definitionOf, gameName, gameTitle, houseRulesIn, isBuilder } from '@patience/rules';
import type { AnyRules } from '@patience/rules';
import { counted, nameDeal, sentence, type Hint } from '@patience/session';

/** Whether a game is a player's own, from JSON or from a module. */
export function isCustom(rules: AnyRules): boolean {
  return !GAMES.includes(builtInGame(rules) as AnyRules);
}

/** Rules as JSON can hold them. A builder's are all spelled out, and a game in code is only named. */
export function dataOf(rules: AnyRules): object {
  return isBuilder(rules) ? rules : definitionOf(rules);
}

/** The fields that say in JSON which game is meant. */
export function identityOf(rules: AnyRules): { readonly game: string; readonly custom?: true } {
  return { game: gameName(rules), ...(isCustom(rules) && { custom: true }) };
}

/** The fields that say in JSON which game and deal are meant. */
export function dealFields({ rules, start }: AnyGame): object {
  return { ...identityOf(rules), deal: start.deal ?? null };
}

/** How a game stands, and the moves that it would take. */
export function statusAndMoves(game: AnyGame): { readonly status: Status; readonly legal: readonly Move[] } {
  return { status: statusOf(game), legal: game.resigned ? [] : legalMoves(game.rules, game.point.position) };
}

/** "Somerset (worry-back=off)" */
export function nameRules(rules: AnyRules): string {
  const settings = houseRulesIn(rules);
  return settings ? `${gameTitle(rules)} (${settings})` : gameTitle(rules);
}

/** "Somerset, deal 2" */
export function nameGame(game: AnyGame): string {
  return [nameRules(game.rules), nameDeal(game)].filter(Boolean).join(', ');
}

/** "won after 90 moves" */
export function nameResult(game: AnyGame): string {
  return `${statusOf(game)} after ${counted(game.point.depth, 'move')}`;
}

/** A hint's sentence, after its move as it is typed. */
export function describeHint({ move, reason }: Hint): string {
  return move ? `${move}. ${sentence(reason)}` : sentence(reason);
}
