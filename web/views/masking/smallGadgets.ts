/** What the scenes on one masked gate ask of the engine. */
import type { Evaluation, Gadget, Model } from '../../../build/gadgets/gadgets.js';
import type { Lab } from '../../core/gadgets/lab.ts';
import { presetText } from '../../core/gadgets/presets.ts';
import type { PresetId } from '../../core/gadgets/presets.ts';
import { range } from '../../core/range.ts';
import { digits, sharingText } from './captions.ts';
import { findWire, wireName } from './circuit.ts';

/** A gadget with a value on every wire. */
export interface Case extends Evaluation {
  gadget: Gadget;
}

/** A wire's value, by its name or by its product, such as `x0 y1`. Undefined if there is none. */
export function valueIn({ gadget, wires }: Case, name: string): boolean | undefined {
  return wires[findWire(gadget, name) ?? wires.findIndex((_, id) => wireName(gadget, id) === name)];
}

export function isCorrect({ outputs, expected }: Evaluation): boolean {
  return digits(outputs) === digits(expected);
}

/** Every setting of the input shares and the random bits, in counting order. */
export async function allCases(lab: Lab, id: PresetId): Promise<Case[]> {
  const subject = { source: presetText(id) };
  const gadget = await lab.ask(subject, 'gadget');
  const width = [...gadget.inputs.flatMap(({ shares }) => shares), ...gadget.random].length;
  const cases: Case[] = [];
  for (const setting of range(2 ** width))
    cases.push({
      gadget,
      ...(await lab.ask(subject, 'evaluateShares', sharingText(setting, width))),
    });
  return cases;
}

/** Of the cases with these secrets, the one numbered `masks`, which wraps around. */
export function caseFor(cases: readonly Case[], secrets: string, masks: number): Case {
  const alike = cases.filter(({ inputs }) => secrets.startsWith(digits(inputs)));
  const chosen = alike[masks % alike.length];
  if (!chosen) throw new Error(`The gadget has no inputs ${secrets}.`);
  return chosen;
}

export async function anyWireLeaks(lab: Lab, id: PresetId, model: Model): Promise<boolean> {
  return (await lab.ask({ source: presetText(id) }, 'leakingWires', model)).length > 0;
}
