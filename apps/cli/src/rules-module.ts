// A game that is written in code, from the file that `--rules` names. Each thread loads its own copy.
import { PatienceError, defineFamily, findGame, quote, type FamilyDefinition, type FamilyRules } from '@patience/rules';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

export function isModule(file: string | undefined): file is string {
  return /\.m?js$/i.test(file ?? '');
}

/** Runs a file as an ES module, whatever the nearest package.json says. */
async function importAnywhere(file: string): Promise<{ readonly default?: unknown }> {
  const { href } = pathToFileURL(file);
  // Node warns of an ES module in a package that does not declare them.
  process.removeAllListeners('warning');
  return import(href).catch((error: unknown) => {
    if (!(error instanceof SyntaxError)) throw error;
    // A package that declares CommonJS refuses the file, but its text still runs, unless it imports other files.
    const text = Buffer.from(`${readFileSync(file)}\n//# sourceURL=${href}`);
    return import(`data:text/javascript;base64,${text.toString('base64')}`).catch((second: { code?: string }) => {
      throw second?.code ? error : second;
    });
  });
}

/** Node ends in silence once nothing is left to wait for. */
async function stalled(): Promise<never> {
  await once(process, 'beforeExit');
  throw new PatienceError('bad-rules', 'this module never finishes loading; it awaits something that does not come');
}

/** @throws Whatever the module does, or a PatienceError if it gives no game. */
export async function importFamily(file: string): Promise<FamilyRules> {
  const exported = (await Promise.race([importAnywhere(file), stalled()])).default as Partial<FamilyRules> | undefined;
  if (!exported) throw new PatienceError('bad-rules', 'this module has no game; write export default { name, … }');
  // Rules that another copy of the library has defined would throw errors of a class that this one does not know.
  const rules = defineFamily(exported.family?.definition ?? (exported as FamilyDefinition));
  // A saved game only names its family, so it would open as the built-in game.
  if (findGame(rules.name)) throw new PatienceError('bad-rules', `the name ${quote(rules.name)} is taken`);
  return rules;
}
