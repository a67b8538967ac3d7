import { isMainThread } from 'node:worker_threads';

void (isMainThread
  ? import('./program.js').then(({ runProgram }) => runProgram())
  : import('./survey/worker.js').then(({ work }) => work()));
