import { WORKER_ARGUMENT } from './survey/worker-argument.js';

// Worker threads run this same file. Asking node:worker_threads which thread this is would slow every start.
if (process.argv[2] === WORKER_ARGUMENT) void import('./survey/worker.js').then(({ work }) => work());
else void import('./program.js').then(({ runProgram }) => runProgram());
