import { parse, walk } from 'css-tree';
import { data, tooNew } from './support.js';

/** MDN files a function under its kind of value, as in "css.types.color.light-dark". */
const KINDS = ['css.types', ...Object.keys(data.css.types).map((kind) => `css.types.${kind}`)];

/** The features in a style sheet that one of the oldest browsers lacks. */
export function tooNewInStyles(css: string): string[] {
  const found: string[] = [];
  const use = (...candidates: string[]) => found.push(...tooNew(candidates));
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const property = `css.properties.${this.declaration?.property}`;
    if (node.type === 'Declaration') use(`css.properties.${node.property}`);
    if (node.type === 'Identifier') use(`${property}.${node.name}`);
    if (node.type === 'Function') use(`${property}.${node.name}`, ...KINDS.map((kind) => `${kind}.${node.name}`));
    if (node.type === 'Dimension') use(`css.types.length.${node.unit}`);
    if (node.type === 'Atrule') use(`css.at-rules.${node.name}`);
    if (node.type === 'Feature') use(`css.at-rules.${node.kind}.${node.name}`);
    if (node.type === 'PseudoClassSelector' || node.type === 'PseudoElementSelector') use(`css.selectors.${node.name}`);
    if (node.type === 'NestingSelector' || (node.type === 'Rule' && this.rule)) use('css.selectors.nesting');
  });
  return found;
}
