import { execFileSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { layOut, type Rules } from '@patience/rules';
import { MissingRival, buildFolder, runTimer, sourceOf, type Rival } from './rival.js';

const COMMIT: string = 'ae30d391575e4dfdbf6d6bc434d99aeb9b752456';

const HOW_TO_GET: string =
  'Clone https://github.com/vuonghy2442/lonelybot, set LONELYBOT_REPO to the full path of the clone, and install ' +
  "Debian's rustc-web cargo-web librust-{arrayvec,hashbrown,rand,static-assertions}-dev.";

/** Debian's crates, and code for this machine's own processor. */
const CARGO_SETTINGS: readonly string[] = [
  'source.crates-io.replace-with="debian"',
  'source.debian.directory="/usr/share/cargo/registry"',
  'build.rustc="/usr/bin/rustc"',
  'build.rustflags=["-Ctarget-cpu=native","-Awarnings"]',
];

let built: string | undefined;

function build(): string {
  const repository = process.env.LONELYBOT_REPO;
  if (!repository) throw new MissingRival(HOW_TO_GET);
  const cwd = buildFolder('lonelybot');
  try {
    const input = execFileSync('git', ['-C', repository, 'archive', COMMIT, 'src'], { maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd, input });
    // The shufflers need crates that Debian lacks, and the search takes only this type from them.
    writeFileSync(join(cwd, 'src/shuffler.rs'), 'pub type CardDeck = [crate::card::Card; 52];\n');
    for (const file of ['Cargo.toml', 'lonelybot.rs']) copyFileSync(sourceOf(file), join(cwd, file));
    const settings = CARGO_SETTINGS.flatMap((setting) => ['--config', setting]);
    const options = ['--release', '--offline', '--quiet', '--target-dir', 'target'];
    execFileSync('/usr/bin/cargo', ['build', ...options, ...settings], { cwd, stdio: 'inherit' });
  } catch {
    throw new MissingRival(`lonelybot could not be built. ${HOW_TO_GET}`);
  }
  return join(cwd, 'target/release/timer');
}

/** It plays Klondike with unlimited redeals and worry-back. */
export const lonelybot: Rival = {
  name: 'lonelybot',
  provesLosses: true,
  run(rules: Rules, deals, seconds) {
    const lines = deals.map((deal) => {
      const { columns, stock } = layOut(rules, deal);
      return `${[...columns.flat(), ...stock].join(' ')}\n`;
    });
    return runTimer((built ??= build()), [rules.drawCount, seconds], lines.join(''));
  },
};
