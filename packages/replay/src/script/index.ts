export { ScriptChecker, checkScripts, hasExpectations, type ScriptResult, type Unmet } from './checker.js';
export { STATUSES, parseExpectation, type Expectation, type Solver } from './expectation.js';
