#!/usr/bin/env node
// Runs the bundle from bytecode that the build saved, because compiling it takes longer than most commands do.
// V8 rejects bytecode from any other version of itself, and compiles the source as usual.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename: string = join(__dirname, 'bundle.js');
const bytecode: string = join(__dirname, 'bundle.bytecode');

const script: Script = new Script(`(function (require, __filename) {${readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
});

// Saved at the end of a run, the bytecode covers every function that the run called.
if (process.env.PATIENCE_WRITE_BYTECODE) process.on('exit', () => writeFileSync(bytecode, script.createCachedData()));

script.runInThisContext()(require, __filename);
