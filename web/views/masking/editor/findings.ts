/** Each property's verdict in words, with the engine's counterexample. */
import type {
  Complete,
  Gadget,
  Leak,
  Model,
  Uneven,
  Verdicts,
  WrongResult,
} from '../../../../build/gadgets/gadgets.js';
import { wireName, wireReference } from '../circuit.ts';
import { MODELS } from '../params.ts';
import type { Choices, SceneId } from '../params.ts';
import {
  assignments,
  classText,
  digits,
  fractionText,
  observedText,
  valueOf,
} from '../captions.ts';
import { listed } from '../../../core/text/listed.ts';

export interface Finding {
  property: string;
  /** Left out if the property holds. */
  counterexample?: string | undefined;
  /** The scene that shows the counterexample. */
  shown?: { label: string; scene: SceneId; choices: Partial<Choices> } | undefined;
}

const PROBED: Record<Model, string> = {
  plain: 'Withstands a plain probe',
  glitch: 'Withstands a glitch-extended probe',
  transition: 'Withstands a transition probe',
  both: 'Withstands glitches and transitions together',
};

function wrongText(gadget: Gadget, { output, evaluation }: WrongResult): string {
  const sharing = (shares: number[]): string =>
    digits(shares.map((wire) => evaluation.wires[wire]));
  const given = [
    ...gadget.inputs.map(
      ({ name, shares }, at) => `${name} = ${Number(evaluation.inputs[at])} as ${sharing(shares)}`,
    ),
    ...gadget.random.map((wire) => `${wireName(gadget, wire)} = ${sharing([wire])}`),
  ];
  const { name = '', shares = [] } = gadget.outputs[output] ?? {};
  return `With ${listed(given)}, the shares of ${name} are ${sharing(shares)}. That is ${Number(evaluation.outputs[output])}, and should be ${Number(evaluation.expected[output])}.`;
}

function completeText(gadget: Gadget, { wire, value, witnesses }: Complete): string {
  const name = (id: number): string => wireName(gadget, id);
  const flips = witnesses.map(({ flipped, ones }) =>
    ones.length > 0
      ? `${name(flipped)} when only ${listed(ones.map(name))} ${ones.length > 1 ? 'are' : 'is'} 1`
      : `${name(flipped)} when the rest are 0`,
  );
  return `Every share of ${value ?? 'one value'} reaches ${name(wire)}: it follows ${flips.join('; ')}.`;
}

function unevenText(gadget: Gadget, { names, inputs, sharings, counts }: Uneven): string {
  const [common, rare] = sharings.map((each) => each.map(digits).join(', '));
  const given = assignments(
    gadget.inputs.map(({ name }) => name),
    inputs,
  );
  return `With ${given}, ${listed(names)} ${names.length > 1 ? 'are' : 'is'} shared as ${common} in ${counts[0]} of the cases, but as ${rare} in ${counts[1]}.`;
}

function leakText(gadget: Gadget, { wire, comparison: { bars, classes, shown } }: Leak): string {
  const gap = ({ chances: [first, second] }: (typeof bars)[number]): number =>
    Math.abs(valueOf(first) - valueOf(second));
  const bar = bars.reduce((widest, other) => (gap(other) >= gap(widest) ? other : widest));
  const seen = shown.map((bit, at) =>
    bit.moment === 'toggle'
      ? `${bar.bits[at] ? 'a' : 'no'} toggle`
      : `${observedText(gadget, bit)} = ${Number(bar.bits[at])}`,
  );
  const [first, second] = ([0, 1] as const).map(
    (side) => `${fractionText(bar.chances[side])} when ${classText(classes[side])}`,
  );
  return `On ${wireName(gadget, wire)} it sees ${listed(seen)} with chance ${first}, but ${second}.`;
}

export function findingsOf(gadget: Gadget, verdicts: Verdicts): Finding[] {
  const { wrongResult, completeFunction, uneven, jointlyUneven, leaks } = verdicts;
  const counted = (property: string, found: Uneven | undefined): Finding => ({
    property,
    counterexample: found && unevenText(gadget, found),
    shown:
      found && found.names.length <= 2
        ? { label: 'See the table', scene: 'uniformity', choices: { of: found.names.join() } }
        : undefined,
  });
  return [
    { property: 'Correct', counterexample: wrongResult && wrongText(gadget, wrongResult) },
    {
      property: 'Non-complete',
      counterexample: completeFunction && completeText(gadget, completeFunction),
    },
    counted('Uniform', uneven),
    ...(gadget.outputs.length > 1 ? [counted('Jointly uniform', jointlyUneven)] : []),
    ...MODELS.map((model): Finding => {
      const leak = leaks.find((each) => each.model === model);
      return {
        property: PROBED[model],
        counterexample: leak && leakText(gadget, leak),
        shown: leak && {
          label: 'Probe it',
          scene: 'probe',
          choices: { model, wire: wireReference(gadget, leak.wire) },
        },
      };
    }),
  ];
}

const PROPERTIES = [
  'Correct',
  'Non-complete',
  'Uniform',
  'Jointly uniform',
  ...Object.values(PROBED),
];
const SAVED_VERDICT = new RegExp(
  `^# (${PROPERTIES.join('|')}): (yes\\.|no\\. (With|Every share|On) .*\\.)$\n?`,
  'gm',
);

/** A file that is still a gadget: the verdicts are comments, in place of any from an earlier save. */
export function withVerdicts(text: string, findings: readonly Finding[]): string {
  const comments = findings.map(
    ({ property, counterexample }) =>
      `# ${property}: ${counterexample ? `no. ${counterexample}` : 'yes.'}\n`,
  );
  return `${text.replace(SAVED_VERDICT, '').trimEnd()}\n\n${comments.join('')}`;
}
