/** The masking analysis, as a worker serves it. It keeps nothing between questions. */
import { Analysis, initSync, problemIn, split } from '../../../build/gadgets/gadgets.js';

/** A gadget's text, and what to tie its last input to. */
export interface Subject {
  source: string;
  carryIn?: 'free' | 'zero' | 'reshared';
}

export type Question = Exclude<keyof Analysis, 'free' | 'tieLastInput' | symbol>;

export const service = {
  start(module: WebAssembly.Module): void {
    initSync({ module });
  },
  problemIn,
  split,
  analyse({ source, carryIn = 'free' }: Subject, question: Question, args: unknown[]): unknown {
    const analysis = new Analysis(source);
    try {
      if (carryIn !== 'free') analysis.tieLastInput(carryIn === 'reshared');
      return (analysis[question] as (...args: unknown[]) => unknown).apply(analysis, args);
    } finally {
      analysis.free();
    }
  },
};

export type Service = typeof service;
