export { default } from './somerset.json' with { type: 'json' };
