import { readDefinition } from '@patience/replay/definition';
import type { Rules } from '@patience/rules';
import { failureOf } from './failure.js';
import { readText } from './files.js';

export async function readRulesFile(file: string): Promise<Rules> {
  const text = await readText(file);
  try {
    return readDefinition(text);
  } catch (error) {
    throw failureOf(error, file);
  }
}
