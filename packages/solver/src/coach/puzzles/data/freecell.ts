export { default } from './freecell.json' with { type: 'json' };
