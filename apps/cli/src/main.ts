import { runProgram } from './program.js';
import { WORKER_ARGUMENT } from './survey/tasks.js';

// Worker threads run this same file. Asking node:worker_threads which thread this is would slow every start.
if (process.argv[2] === WORKER_ARGUMENT) void import('./survey/worker.js').then(({ work }) => work());
else void runProgram();
