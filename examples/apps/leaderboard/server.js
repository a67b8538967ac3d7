import { createServer } from 'node:http';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { gameNamed, parseDealNumber } from '@patience/rules';
import { Scores } from './scores.js';

const { GAME = 'somerset', DEAL = '2', HOST = '127.0.0.1', PORT = '3000' } = process.env;

/** A long game's record is a few kilobytes, and its log some tens. */
const MAX_BYTES = 1_000_000;

const rules = gameNamed(GAME);
const deal = parseDealNumber(DEAL);
const scores = new Scores({ rules, deal });

const element = import.meta.resolve('@patience/board/element');
const file = (type, name, base) => ({ status: 200, type, body: readFileSync(new URL(name, base)) });
const json = (status, value) => ({ status, type: 'application/json', body: JSON.stringify(value) });

const FILES = new Map([
  ['GET /', file('text/html', 'index.html', import.meta.url)],
  ['GET /patience-board.js', file('text/javascript', 'patience-board.js', element)],
  ['GET /patience-solver.js', file('text/javascript', 'patience-solver.js', element)],
]);

async function submit(request) {
  // Node reads no more of a body than its stated length.
  const length = request.headers['content-length'];
  if (length === undefined) return json(411, { reason: 'state the Content-Length' });
  if (Number(length) > MAX_BYTES) return json(413, { reason: `send at most ${MAX_BYTES} bytes` });
  const entry = await text(request)
    .then(JSON.parse)
    .catch(() => undefined);
  if (!entry) return json(400, { reason: 'send JSON with a "name" and a "game"' });
  const outcome = scores.submit(entry.name, entry.game);
  return json(outcome.score ? 200 : 422, outcome);
}

function answer(request) {
  const route = `${request.method} ${request.url.split('?')[0]}`;
  if (route === 'GET /challenge') return json(200, { game: rules.name, deal });
  if (route === 'GET /scores') return json(200, scores.list);
  if (route === 'POST /scores') return submit(request);
  return FILES.get(route) ?? json(404, { reason: 'there is no such page' });
}

const server = createServer(async (request, response) => {
  const { status, type, body } = await answer(request);
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
});
server.listen(Number(PORT), HOST, () => console.log(`http://${HOST}:${server.address().port}/`));
