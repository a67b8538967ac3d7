export { connectAdviser, type AdviserConnection } from './connect.js';
export { serveAdviser } from './serve.js';
