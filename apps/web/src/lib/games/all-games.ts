// The script that `families.ts` loads on demand. It holds the rules of every family.
export { GAMES } from '@patience/rules';
