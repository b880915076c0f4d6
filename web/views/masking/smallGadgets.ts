/** What the scenes on one masked gate ask of the engine. */
import type { Evaluation, Model } from '../../../build/gadgets/gadgets.js';
import type { Case } from '../../core/gadgets/cases.ts';
import type { Lab } from '../../core/gadgets/lab.ts';
import { presetText } from '../../core/gadgets/presets.ts';
import type { PresetId } from '../../core/gadgets/presets.ts';
import { digits } from './captions.ts';
import { findWire, wireName } from './circuit.ts';

/** A wire's value, by its name or by its product, such as `x0 y1`. Undefined if there is none. */
export function valueIn({ gadget, wires }: Case, name: string): boolean | undefined {
  return wires[findWire(gadget, name) ?? wires.findIndex((_, id) => wireName(gadget, id) === name)];
}

export function isCorrect({ outputs, expected }: Evaluation): boolean {
  return digits(outputs) === digits(expected);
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
