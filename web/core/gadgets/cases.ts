/** A small gadget's cases, one by one. */
import type { Evaluation, Gadget } from '../../../build/gadgets/gadgets.js';
import { range } from '../range.ts';
import type { Lab } from './lab.ts';
import { presetText, titleOf } from './presets.ts';
import type { PresetId } from './presets.ts';

/** Each case is a question to the engine, so only a few can be listed. */
const MOST_BITS = 9;

/** A gadget with a value on every wire. */
export interface Case extends Evaluation {
  gadget: Gadget;
}

/** Every setting of the input shares and the random bits, in counting order. */
export async function allCases(lab: Pick<Lab, 'ask'>, id: PresetId): Promise<Case[]> {
  const subject = { source: presetText(id) };
  const gadget = await lab.ask(subject, 'gadget');
  const width = [...gadget.inputs.flatMap(({ shares }) => shares), ...gadget.random].length;
  if (width > MOST_BITS)
    throw new Error(`“${titleOf(id)}” has ${width} input bits, and the limit is ${MOST_BITS}.`);
  const cases: Case[] = [];
  for (const setting of range(2 ** width)) {
    const bits = setting.toString(2).padStart(width, '0');
    cases.push({ gadget, ...(await lab.ask(subject, 'evaluateShares', bits)) });
  }
  return cases;
}
