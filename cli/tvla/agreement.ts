/** Puts into words how the captures of a merge disagree. `wasm/crates/statistics` compares their sums. */
import * as wasm from '../../build/statistics/statistics.js';
import type { TTest } from '../../web/core/statistics/tTest.ts';
import { rounded } from '../../web/core/text/numbers.ts';
import type { Header } from './partialFile.ts';
import type { OnObjection } from './reconcile.ts';

/** Without the last full stop. */
function textOf(found: wasm.Disagreement, names: string[]): string {
  switch (found.kind) {
    case 'noise':
      return `The noise is ${found.noises[0].toPrecision(3)} in ${names[found.earlier]}, but ${found.noises[1].toPrecision(3)} in ${names[found.capture]}, so their units, sample types or gains differ. Save them in one unit, or test each alone`;
    case 'sign': {
      const earlier = found.capture === 1 ? names[0] : 'the captures before it';
      return `The parts disagree in sign: at sample ${found.sample}, t of order ${found.order} is ${found.t.toFixed(1)} in ${names[found.capture]} and ${found.before.toFixed(1)} in ${earlier}, so merging cancels it. If their classes are opposite, exchange one with “chacha-lab tvla PART --swap --save-partial NEW”`;
    }
    case 'leaksAlone':
      return `${names[found.capture]} alone shows leakage of order ${found.order}, which merging hides. Test each capture alone`;
    case 'leaksCombined':
      return `The captures’ own t of order ${found.order} combine to ${rounded(found.combined)}, which merging hides. Test each capture alone`;
    case 'leaksOnlyMerged':
      return `Merged, t of order ${found.order} is ${found.t.toFixed(1)} at sample ${found.sample}, but the captures’ own t combine to ${found.combined.toFixed(1)}. They differ in level and in their shares of each class, which passes for leakage. Test each alone`;
  }
}

export class Agreement {
  readonly #agreement: wasm.Agreement;
  readonly #object: OnObjection;
  readonly #names: string[] = [];

  constructor({ order, samples }: Header, object: OnObjection) {
    this.#agreement = new wasm.Agreement(order, samples.start, samples.end);
    this.#object = object;
  }

  /** Takes the sums of one capture alone. */
  add(name: string, sums: TTest): void {
    this.#names.push(name);
    const objection = sums.addTo(this.#agreement);
    if (objection) this.#object(textOf(objection, this.#names));
  }

  /** Gives the reasons that finding no leakage in the merged sums would be inconclusive. */
  finish(merged: TTest): string[] {
    const { objections, doubts } = merged.compareWith(this.#agreement);
    this.#agreement.free();
    for (const objection of objections) this.#object(textOf(objection, this.#names));
    return doubts.map((doubt) => `${textOf(doubt, this.#names)}.`);
  }
}
