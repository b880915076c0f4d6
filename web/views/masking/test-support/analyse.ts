import { readFileSync } from 'node:fs';
import { Analysis } from '../../../../build/gadgets/gadgets.js';
import { service } from '../../../core/gadgets/service.ts';

service.start(new WebAssembly.Module(readFileSync('build/gadgets/gadgets_bg.wasm')));

export const analyse = (source) => new Analysis(source);

/** A scene's `Lab`, without the worker. */
export const lab = {
  ...service,
  ask: (subject, question, ...args) => service.analyse(subject, question, args),
};
