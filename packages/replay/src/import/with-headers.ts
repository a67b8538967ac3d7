// Other programs' files name no game and no deal, so a record's headers may stand above one and name them.
import { gameAfter, type AnyGame } from '@patience/engine';
import { layOut, sameLayout } from '@patience/rules';
import { ReadError, placeIn } from '../read-error.js';
import { hasTooManyHeaders } from '../record/header-names.js';
import { parseHeaders } from '../record/headers.js';
import type { RecordOptions } from '../record/parse.js';
import { checkRemarks } from '../record/remarks.js';
import { tokenize, type Token } from '../record/tokens.js';
import { importsIn } from './find.js';
import { openImport, type ImportOptions } from './open.js';

/** A text's headers, if what follows them is not in a record's notation, and where that starts. */
function headersAbove(text: string): { tags: Token[]; end: number } | undefined {
  const tags: Token[] = [];
  for (const token of tokenize(text)) {
    if (token.kind === 'fault' && tags.length > 0) return { tags, end: token.offset };
    tags.push(token);
    if (token.kind !== 'tag' || hasTooManyHeaders(tags)) break;
  }
  return undefined;
}

/** A function that opens the text, if it is one board or solution below some headers. */
export function importWithHeaders(text: string, options: RecordOptions & ImportOptions): (() => AnyGame) | undefined {
  const { tags, end = 0 } = headersAbove(text) ?? {};
  if (!tags) return undefined;
  // The headers are blanked and not cut off, so that a fault keeps its line.
  const below = text.slice(0, end).replace(/[^\r\n]/g, ' ') + text.slice(end);
  const [found, another] = importsIn(below) ?? [];
  const namesCards = tags.some(
    ({ text, value }) => /^(deal|columns)$/i.test(text) || /^position:.*\//i.test(`${text}:${value}`),
  );
  // Once the cards are named, more lines of cards are mistyped moves, which a record's reader explains best.
  if (!found || another || (namesCards && !found.play)) return undefined;
  return () => {
    options.listener?.begin(text, tags[0].offset, tags);
    // A board stands in for the deal that the headers would otherwise have to name.
    const stated = parseHeaders(text, tags, { ...options, deal: options.deal ?? (found.start && 1) });
    const { rules, deal, assisted, undone, offset } = stated;
    if (undone > 0)
      throw new ReadError('bad-syntax', 'only a record can have an Undone header', placeIn(text, tags[0].offset));
    checkRemarks(text, 0, end, tags, rules);
    const { standIns } = options;
    const game = openImport(found, below, {
      rules,
      deal: namesCards ? deal : options.deal,
      tags: stated.tags,
      standIns,
    });
    if (namesCards && !sameLayout(layOut(rules, deal), game.start.cards)) {
      throw new ReadError('bad-deal', 'the board below has other cards than this header', placeIn(text, offset));
    }
    return assisted ? gameAfter(game, { type: 'assist' }) : game;
  };
}
