import { readDefinition } from '@patience/replay/definition';
import { PatienceError, type AnyRules } from '@patience/rules';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { BAD_INPUT } from './exit-codes.js';
import { Failure, failureOf } from './failure.js';
import { readText } from './files.js';
import { importFamily, isModule } from './rules-module.js';

/** Anything that a module throws is a fault in the input. */
function moduleFailure(error: unknown, file: string, text: string): Failure {
  if (error instanceof PatienceError) return new Failure(error.message, file);
  // Node tells where a module's syntax is wrong only by printing the line, with a caret under the place.
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], { input: text, encoding: 'utf8' });
  const caret = /^\[stdin\]:(\d+)\r?\n.*\r?\n([\t ]*)/.exec(stderr);
  const frame = /^:(\d+):(\d+)/.exec(String(Object(error).stack).split(pathToFileURL(file).href)[1]);
  const [line, column] = caret ? [caret[1], caret[2].length + 1] : (frame?.slice(1) ?? []);
  const place = line ? { line: Number(line), column: Number(column) } : undefined;
  return new Failure(`this module cannot be loaded: ${String(error).slice(0, 300)}`, file, BAD_INPUT, place);
}

/** The game that a JSON file defines, or that a module exports. */
export async function readRulesFile(file: string): Promise<AnyRules> {
  if (file.includes('=') && !existsSync(file)) throw new Failure(`--rules takes a file; write --rule ${file}`);
  const text = await readText(file);
  try {
    return isModule(file) ? await importFamily(file) : readDefinition(text);
  } catch (error) {
    throw isModule(file) ? moduleFailure(error, file, text) : failureOf(error, file);
  }
}
