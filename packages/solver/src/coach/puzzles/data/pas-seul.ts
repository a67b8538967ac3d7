export { default } from './pas-seul.json' with { type: 'json' };
