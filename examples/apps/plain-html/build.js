// Puts the pages in dist/, beside the element's two scripts and their licences. Copying them by hand does as well.
import { copyFileSync, mkdirSync } from 'node:fs';

mkdirSync('dist', { recursive: true });
for (const page of ['index.html', 'aces-up.html']) copyFileSync(page, `dist/${page}`);
copyFileSync('../../games/aces-up.js', 'dist/aces-up.js');
for (const script of ['patience-board', 'patience-solver']) {
  for (const name of [`${script}.js`, `${script}.licences.md`]) {
    copyFileSync(`node_modules/@patience/board/dist/${name}`, `dist/${name}`);
  }
}
