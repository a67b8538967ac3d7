import { execFileSync } from 'node:child_process';
import { dealPosition, type FamilyRules } from '@patience/rules';
import { MissingRival, buildFolder, runTimer, sourceOf, type Rival } from './rival.js';

const HOW_TO_GET: string =
  'Clone https://github.com/mchung94/solitaire-player, set SOLITAIRE_PLAYER_REPO to the full path of the clone, and ' +
  "install Debian's default-jdk-headless libtrove3-java libjackson2-databind-java.";

const JARS: readonly string[] = ['trove-3', 'jackson-annotations', 'jackson-core', 'jackson-databind'];
const PLACES: number = 28;

let built: string | undefined;

/** Returns the class path. */
function build(): string {
  const repository = process.env.SOLITAIRE_PLAYER_REPO;
  if (!repository) throw new MissingRival(HOW_TO_GET);
  const cwd = buildFolder('solitaire-player');
  const path = [`${cwd}/classes`, `${cwd}/src/main/resources`, ...JARS.map((jar) => `/usr/share/java/${jar}.jar`)].join(
    ':',
  );
  try {
    const input = execFileSync('git', ['-C', repository, 'archive', 'HEAD', 'src/main'], { maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd, input });
    const options = ['-nowarn', '-cp', path, '-sourcepath', 'src/main/java', '-d', 'classes'];
    execFileSync('javac', [...options, sourceOf('PlayerTimer.java')], { cwd, stdio: 'inherit' });
  } catch {
    throw new MissingRival(`solitaire-player could not be built. ${HOW_TO_GET}`);
  }
  return path;
}

/** It plays TriPeaks and Pyramid, and always finds a shortest win. */
export const solitairePlayer: Rival = {
  name: 'solitaire-player',
  provesLosses: true,
  run(rules: FamilyRules, deals) {
    const lines = deals.map((deal) => {
      const { piles } = dealPosition(rules, deal);
      const cards = [
        ...Array.from({ length: PLACES }, (_, place) => piles[place + 1][0]),
        ...piles.waste,
        ...piles.stock.toReversed(),
      ];
      return `${cards.map(([rank, suit]) => rank + suit.toLowerCase()).join(' ')}\n`;
    });
    return runTimer('java', ['-Xmx4g', '-cp', (built ??= build()), 'PlayerTimer', rules.name], lines.join(''));
  },
};
