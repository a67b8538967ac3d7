import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.config.js';
import app from './vite.config.ts';

export default mergeConfig(app, shared);
