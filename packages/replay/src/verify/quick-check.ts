// Confirms a plain win without building a `Game`. It takes its tokens, headers and events from the readers, and its
// rules from the kernel. It never says why a text is no win: at anything unusual it gives way to the readers.
import { MAX_TEXT, parseDealEvent, parseEvent } from '@patience/engine';
import { DECK, PatienceError, defineGame, isMove, parseMove, type Deal, type Rules } from '@patience/rules';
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

function dealt(challenge: Challenge, rules: Rules, ...deals: Deal[]): BoardReplay | undefined {
  const matches = samePlay(rules, challenge.rules) && deals.every((deal) => sameDeal(challenge, deal));
  return matches ? new BoardReplay(challenge.rules, challenge.deal) : undefined;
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

/** Each step's place among all moves, sorted as text. */
let textOrder: Uint16Array | undefined;

function sortSteps(): Uint16Array {
  const targets = [...Array(WASTE).keys(), CELL, FOUNDATION];
  const moves = [DRAW, REDEAL, ...DECK.flatMap((_, card) => targets.map((to) => stepOf(card, to)))].map(decodeMove);
  const order = new Uint16Array(FACE_UP << 6);
  moves.sort().forEach((move, place) => (order[encodeMove(move)] = place));
  return order;
}

const legal: Int32Array = new Int32Array(MAX_MOVES);

/** The legal move that has `index` others before it, as text. */
function stepChosen(board: Board, index: number): Step {
  const order = (textOrder ??= sortSteps());
  const end = generate(board, legal);
  for (let at = 0; at < end; at++) {
    let before = 0;
    for (let other = 0; other < end; other++) if (order[legal[other]] < order[legal[at]]) before++;
    if (before === index) return legal[at];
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
  const replay = dealt(challenge, defineGame(rules), cards, deal ?? challenge.deal);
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
