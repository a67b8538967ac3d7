export { default } from './klondike.json' with { type: 'json' };
