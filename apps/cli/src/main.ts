import { runProgram } from './program.js';

void runProgram();
