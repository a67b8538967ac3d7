import { describeFailure } from '@patience/replay';
import { GAMES, definitionOf, isBuilder, type AnyRules } from '@patience/rules';
import { chooseDeal, randomDeal } from '@patience/session';
import { SOLVER, globals, type SolverScript } from './solver/contract.js';

/** Set only while a classic script first runs. */
const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

let loading: Promise<unknown> | undefined;

function addScript(beside: HTMLScriptElement): Promise<unknown> {
  const script = document.createElement('script');
  script.src = new URL('patience-solver.js', beside.src).href;
  script.nonce = beside.nonce;
  document.head.append(script);
  return new Promise((settle) => (script.onload = script.onerror = settle)).then(() => script.remove());
}

/**
 * Bundlers find the second script by this `import`, and browsers by its address. A classic script from another origin
 * or from a file may not import, and adds a script tag instead.
 */
async function fetchSolver(): Promise<void> {
  try {
    // @ts-expect-error -- the build puts this file beside the bundle, and leaves the import as it is
    await import('./patience-solver.js');
  } catch {
    if (ownScript?.src) await addScript(ownScript);
  }
}

/** A game as the solver's script should be given it. The page's own game goes as it is. */
export function rulesFor(solver: SolverScript, rules: AnyRules): AnyRules {
  const isBuiltIn = !isBuilder(rules) && GAMES.includes(rules.family.games[0]);
  return isBuiltIn ? solver.builtIn(definitionOf(rules)) : rules;
}

/** The solver, which is fetched the first time that it is needed, unless the page has loaded it already. */
export async function loadSolver(): Promise<SolverScript> {
  if (!globals[SOLVER]) await (loading ??= fetchSolver().finally(() => (loading = undefined)));
  const solver = globals[SOLVER];
  if (!solver) throw new Error('patience-solver.js could not be loaded');
  return solver;
}

/** A deal that is proved winnable; failing that, any deal, and the reason in words. */
export function winnableDeal(rules: AnyRules, signal: AbortSignal): Promise<{ deal: number; shortfall?: string }> {
  return chooseDeal(rules, { kind: 'winnable' }, async () => {
    const solver = await loadSolver();
    return solver.findDeal(rulesFor(solver, rules), randomDeal(), signal);
  }).catch((error) => ({ deal: randomDeal(), shortfall: `This deal may be impossible: ${describeFailure(error)}.` }));
}
