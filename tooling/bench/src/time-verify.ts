// Checks the won games on standard input over and over, and prints how many it checked in a second of processor time.
import { json } from 'node:stream/consumers';
import { verifyWin, type Challenge } from '@patience/replay';

interface Submission extends Challenge {
  readonly text: string;
}

const ROUNDS: number = 40;

const submissions = (await json(process.stdin)) as Submission[];
// A server has one object for the rules of its game.
const [{ rules }] = submissions;

function checkAll(rounds: number): void {
  for (let round = 0; round < rounds; round++) {
    for (const { text, deal } of submissions) {
      const verdict = verifyWin(text, { rules, deal });
      if (!verdict.ok) throw new Error(verdict.reason);
    }
  }
}

checkAll(ROUNDS / 2);
const before = process.cpuUsage();
checkAll(ROUNDS);
const { user, system } = process.cpuUsage(before);
console.log(Math.round((ROUNDS * submissions.length * 1e6) / (user + system)));
