import { layOut, type Rules } from '@patience/rules';
import { runTimer, type Rival } from './rival.js';

/** Debian's crates, and code for this machine's own processor. */
const CARGO_SETTINGS: string = [
  'source.crates-io.replace-with="debian"',
  'source.debian.directory="/usr/share/cargo/registry"',
  'build.rustc="/usr/bin/rustc"',
  'build.rustflags=["-Ctarget-cpu=native","-Awarnings"]',
].reduce((options, setting) => `${options} --config '${setting}'`, '');

/** It plays Klondike with unlimited redeals and worry-back. */
export const lonelybot: Rival = {
  name: 'lonelybot',
  provesLosses: true,
  needs:
    'the full path of a clone of https://github.com/vuonghy2442/lonelybot in LONELYBOT_REPO, ' +
    "and Debian's rustc-web cargo-web librust-{arrayvec,hashbrown,rand,static-assertions}-dev",
  build: [
    'git -C "${LONELYBOT_REPO:?}" archive ae30d391575e4dfdbf6d6bc434d99aeb9b752456 src | tar -x',
    // The shufflers need crates that Debian lacks, and the search takes only this type from them.
    "echo 'pub type CardDeck = [crate::card::Card; 52];' > src/shuffler.rs",
    'cp "$TIMERS/Cargo.toml" "$TIMERS/lonelybot.rs" .',
    `/usr/bin/cargo build --release --offline --quiet --target-dir target ${CARGO_SETTINGS}`,
  ],
  run(rules: Rules, deals, seconds, folder) {
    const lines = deals.map((deal) => {
      const { columns, stock } = layOut(rules, deal);
      return `${[...columns.flat(), ...stock].join(' ')}\n`;
    });
    return runTimer(`${folder}/target/release/timer`, [rules.drawCount, seconds], lines);
  },
};
