// Other programs' files name no game and no deal, so a record's headers may stand above one and name them.
import { gameAfter, type AnyGame } from '@patience/engine';
import { sameLayout } from '@patience/rules';
import { refuseAt } from '../read-error.js';
import { hasTooManyHeaders } from '../record/header-names.js';
import { readHeaders } from '../record/headers.js';
import { checkRemarks } from '../record/remarks.js';
import { tokenize, type Token } from '../record/tokens.js';
import { importsIn } from './find.js';
import { openImport, type ImportOptions } from './open.js';

/** A function that opens the text, if it is one board or solution below some headers. */
export function importWithHeaders(text: string, options: ImportOptions): (() => AnyGame) | undefined {
  const tags: Token[] = [];
  let next: Token | undefined;
  for (next of tokenize(text)) {
    if (next.kind !== 'tag' || hasTooManyHeaders(tags)) break;
    tags.push(next);
  }
  // What follows the headers must not be in a record's notation.
  if (next?.kind !== 'fault' || tags.length === 0 || hasTooManyHeaders(tags)) return undefined;
  const end = next.offset;
  // The headers are blanked and not cut off, so that a fault keeps its line.
  const below = text.slice(0, end).replace(/[^\r\n]/g, ' ') + text.slice(end);
  const [found, another] = importsIn(below) ?? [];
  const namesCards = tags.find(
    ({ text, value }) => /^(deal|columns)$/i.test(text) || /^position:.*\//i.test(`${text}:${value}`),
  );
  // Once the cards are named, more lines of cards are mistyped moves, which a record's reader explains best.
  if (!found || another || (namesCards && !found.play)) return undefined;
  return () => {
    options.listener?.begin(text, tags[0].offset, tags);
    // A board stands in for the deal that the headers would otherwise have to name.
    const defaults = { ...options, deal: options.deal ?? (found.start && 1) };
    const [{ rules, start, assisted }, undone] = readHeaders(text, tags, defaults);
    if (undone > 0) refuseAt(text, tags[0].offset, 'only a record can have an Undone header');
    checkRemarks(text, 0, end, tags, rules);
    const deal = namesCards ? (start.deal ?? start.cards) : options.deal;
    const game = openImport(found, below, { rules, deal, tags: start.tags ?? {}, readHidden: options.readHidden });
    if (namesCards && !sameLayout(start.cards, game.start.cards)) {
      refuseAt(text, namesCards.offset, 'the board below has other cards than this header', 'bad-deal');
    }
    return assisted ? gameAfter(game, { type: 'assist' }) : game;
  };
}
