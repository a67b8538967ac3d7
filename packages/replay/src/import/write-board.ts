// Boards for other programs. Their formats have no place for rules, but Freecell Solver allows notes below a board.
import { builtInGame, hidesCards, houseRulesIn, isBuilder, sameRules } from '@patience/rules';
import { layOut, sameLayout, type AnyPosition, type AnyRules, type Layout } from '@patience/rules';
import { refuse, unlessRefused } from '../read-error.js';
import { readGame } from '../read.js';
import { boardLines } from '../board/format.js';

/** Whether a board or a deal, read with nothing else to go by, opens under these rules. */
export function keepsRules(text: string, rules: AnyRules): boolean {
  return unlessRefused(() => sameRules(readGame(text).rules, rules)) ?? false;
}

/** Whether a board that hides no card on the table could be taken for one whose brackets were left out. */
function needsNote(rules: AnyRules, cards: Layout | AnyPosition, board: string): boolean {
  if (/^(?!Stock).*</m.test(board) || !hidesCards(rules)) return false;
  return !unlessRefused(() => sameLayout(readGame(board, { rules }).start.cards, layOut(rules, cards)));
}

/**
 * A deal or a position as a board, in any game. Face-down cards and the stock are written as pysol_cards writes them.
 * Notes below it name a built-in game and its house rules, unless the cards alone tell them.
 */
export function formatPosition(rules: AnyRules, cards: Layout | AnyPosition): string {
  const lines = `${boardLines(rules, cards).join('\n')}\n`;
  const board = needsNote(rules, cards, lines) ? `${lines}# all face up\n` : lines;
  const [game, settings] = [builtInGame(rules), houseRulesIn(rules)];
  if (!game || keepsRules(board, rules)) return board;
  return `${board}# ${game.title}\n${settings && `# Rules: ${settings}\n`}`;
}

/** A board for Freecell Solver. @throws PatienceError for a game with a stock or face-down cards. */
export function formatBoard(rules: AnyRules, cards: Layout | AnyPosition): string {
  if (!isBuilder(rules)) refuse(`Freecell Solver does not play ${rules.title}`, 'bad-rules');
  if (hidesCards(rules)) refuse(`a Freecell Solver board cannot hold the hidden cards of ${rules.title}`, 'bad-rules');
  return formatPosition(rules, cards);
}
