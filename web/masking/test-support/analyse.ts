import { readFileSync } from 'node:fs';
import { Analysis, initSync } from '../../../build/masking/masking.js';

initSync({ module: readFileSync('build/masking/masking_bg.wasm') });

export const analyse = (source) => new Analysis(source);
