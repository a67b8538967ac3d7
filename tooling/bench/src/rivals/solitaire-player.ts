import { dealPosition, type FamilyRules } from '@patience/rules';
import { runTimer, type Rival } from './rival.js';

const JARS: string = ['trove-3', 'jackson-annotations', 'jackson-core', 'jackson-databind']
  .map((jar) => `/usr/share/java/${jar}.jar`)
  .join(':');
const PLACES: number = 28;

/** It plays TriPeaks and Pyramid, and always finds a shortest win. */
export const solitairePlayer: Rival = {
  name: 'solitaire-player',
  provesLosses: true,
  needs:
    'the full path of a clone of https://github.com/mchung94/solitaire-player in SOLITAIRE_PLAYER_REPO, ' +
    "and Debian's default-jdk-headless libtrove3-java libjackson2-databind-java",
  build: [
    'git -C "${SOLITAIRE_PLAYER_REPO:?}" archive HEAD src/main | tar -x',
    `javac -nowarn -cp ${JARS} -sourcepath src/main/java -d classes "$TIMERS/PlayerTimer.java"`,
  ],
  run(rules: FamilyRules, deals, _, folder) {
    const lines = deals.map((deal) => {
      const { piles } = dealPosition(rules, deal);
      const places = Array.from({ length: PLACES }, (_, place) => piles[place + 1][0]);
      const cards = [...places, ...piles.waste, ...piles.stock.toReversed()];
      return `${cards.map(([rank, suit]) => rank + suit.toLowerCase()).join(' ')}\n`;
    });
    const path = `${folder}/classes:${folder}/src/main/resources:${JARS}`;
    return runTimer('java', ['-Xmx4g', '-cp', path, 'PlayerTimer', rules.name], lines);
  },
};
