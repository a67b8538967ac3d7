// Confirms a plain win without building a `Game`. It takes its tokens, headers and events from the readers, and its
// rules from the kernel. It never says why a text is no win: at anything unusual it gives way to the readers.
import { MAX_TEXT, parseDealEvent, parseEvent } from '@patience/engine';
import { DECK, PatienceError, defineGame, isMove, isPosition, parseMove } from '@patience/rules';
import type { Deal, Rules } from '@patience/rules';
import { FACE_UP, FOUNDATION, MAX_MOVES, NO_STEP, encodeCard, encodeMove, generate } from '@patience/rules/kernel';
import { DRAW, REDEAL, CELL, WASTE, decodeMove, stepOf, type Board, type Step } from '@patience/rules/kernel';
import { MAX_HEADERS, MAX_NESTING, MAX_VERIFIED_EVENTS } from '../limits.js';
import { FIRST_MOVE, LOOKED_AT, MARKS, contentsOf } from '../link/link.js';
import { eventAt, eventOffsets } from '../log.js';
import { parseHeaders } from '../record/headers.js';
import { tokenize, type Token } from '../record/tokens.js';
import { BoardReplay, type Node } from './board-replay.js';
import { sameDeal, samePlay, winOf, type Challenge, type Win } from './verdict.js';

function checkCount(events: number): void {
  if (events <= MAX_VERIFIED_EVENTS) return;
  throw new PatienceError('too-large', `a game to be checked holds at most ${MAX_VERIFIED_EVENTS} events`);
}

/** The challenge's board, if a text states its rules and its cards. */
function dealt(challenge: Challenge, rules: Rules, deal: Deal): BoardReplay | undefined {
  if (!samePlay(rules, challenge.rules) || !sameDeal(challenge, deal)) return undefined;
  return new BoardReplay(challenge.rules, challenge.deal);
}

function winIn(replay: BoardReplay, assisted: boolean): Win | undefined {
  return replay.board.won ? winOf(replay.line(), replay.played, assisted) : undefined;
}

/** Plays the parts of a record or a link. `stepAt` gives the move that a part stands for. */
function checkMovetext(
  challenge: Challenge,
  { rules, deal, assisted, undone }: ReturnType<typeof parseHeaders>,
  kinds: readonly Token['kind'][],
  stepAt: (index: number, board: Board) => Step,
): Win | undefined {
  const replay = undone === 0 ? dealt(challenge, rules, deal) : undefined;
  if (!replay) return undefined;
  replay.settle();
  const resumes: Node[] = [];
  let opened = false;
  for (let index = 0; index < kinds.length; index++) {
    const kind = kinds[index];
    if (kind === 'comment') continue;
    if (kind === 'move') {
      if (!replay.move(stepAt(index, replay.board))) return undefined;
      replay.settle();
    } else {
      const opens = kind === 'open' && !opened && resumes.push(replay.node) <= MAX_NESTING;
      const target = opens ? replay.beforeLastMove() : kind === 'close' && resumes.pop();
      if (!target || !replay.goTo(target)) return undefined;
    }
    opened = kind === 'open';
  }
  return resumes.length === 0 ? winIn(replay, assisted) : undefined;
}

function stepWritten(text: string): Step {
  if (isMove(text)) return encodeMove(text);
  const move = parseMove(text);
  return isMove(move) ? encodeMove(move) : NO_STEP;
}

export function checkRecord(text: string, challenge: Challenge): Win | undefined {
  const tags: Token[] = [];
  const body: Token[] = [];
  for (const token of tokenize(text)) {
    (token.kind === 'tag' && body.length === 0 && tags.length < MAX_HEADERS ? tags : body).push(token);
    checkCount(body.length);
  }
  const kinds = body.map(({ kind }) => kind);
  return checkMovetext(challenge, parseHeaders(text, tags, {}), kinds, (index) => stepWritten(body[index].text));
}

/** Every move, sorted as text, and each one's place in that list. */
let sorted: { readonly steps: readonly Step[]; readonly places: Uint16Array } | undefined;

function sortSteps(): NonNullable<typeof sorted> {
  const targets = [...Array(WASTE).keys(), CELL, FOUNDATION];
  const all = [DRAW, REDEAL, ...DECK.flatMap((_, card) => targets.map((to) => stepOf(card, to)))];
  const steps = all.map(decodeMove).sort().map(encodeMove);
  const places = new Uint16Array(FACE_UP << 6);
  steps.forEach((step, place) => (places[step] = place));
  return { steps, places };
}

const legal: Int32Array = new Int32Array(MAX_MOVES);
/** A bit for each place in the sorted list. Reading them in order sorts the legal moves in linear time. */
const legalBits: Int32Array = new Int32Array(32);

/** The legal move that has `index` others before it, as text. */
function stepChosen(board: Board, index: number): Step {
  const { steps, places } = (sorted ??= sortSteps());
  for (let word = 0; word < legalBits.length; word++) legalBits[word] = 0;
  for (let at = generate(board, legal); at-- > 0;) legalBits[places[legal[at]] >> 5] |= 1 << places[legal[at]];
  for (let word = 0; word < legalBits.length; word++) {
    for (let bits = legalBits[word]; bits !== 0; bits &= bits - 1) {
      if (index-- === 0) return steps[32 * word + 31 - Math.clz32(bits & -bits)];
    }
  }
  return NO_STEP;
}

export function checkLink(link: string, challenge: Challenge): Win | undefined {
  const { headers, tags, steps: marked, comments } = contentsOf(link);
  checkCount(marked.length);
  const steps = marked.replaceAll(LOOKED_AT, '');
  const kinds = Array.from(steps, (step) => (step.charCodeAt(0) < FIRST_MOVE && MARKS[step]) || 'move');
  const commented = kinds.filter((kind) => kind === 'comment').length;
  if (commented > comments.length || comments.some(({ length }) => length > MAX_TEXT)) return undefined;
  return checkMovetext(challenge, parseHeaders(headers, tags, {}), kinds, (index, board) =>
    stepChosen(board, steps.charCodeAt(index) - FIRST_MOVE),
  );
}

export function checkLog(text: string, challenge: Challenge): Win | undefined {
  const [offsets, another] = eventOffsets(text, MAX_VERIFIED_EVENTS);
  checkCount(offsets.length);
  if (another || offsets.length === 0) return undefined;
  const { rules, cards, deal } = parseDealEvent(eventAt(text, offsets[0]));
  if (deal !== undefined && (deal !== challenge.deal || isPosition(cards))) return undefined;
  const replay = dealt(challenge, defineGame(rules), cards);
  if (!replay) return undefined;
  const nodes = [replay.node];
  let assisted = false;
  for (let index = 1; index < offsets.length; index++) {
    const event = parseEvent(eventAt(text, offsets[index]));
    const forced = replay.board.forcedStep();
    if ('card' in event) {
      if (forced !== stepOf(encodeCard(event.card), event.type === 'ace' ? FOUNDATION : FACE_UP)) return undefined;
      replay.make(forced, true);
    } else if (forced !== NO_STEP || event.type === 'resign') {
      return undefined;
    } else if (event.type === 'move') {
      if (!replay.move(encodeMove(event.move))) return undefined;
    } else if (event.type === 'jump') {
      if (event.to >= index || !replay.goTo(nodes[event.to]) || replay.board.forcedStep() !== NO_STEP) return undefined;
    }
    assisted ||= event.type === 'assist';
    nodes.push(replay.node);
  }
  return winIn(replay, assisted);
}
