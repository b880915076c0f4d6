/** The two slides of the scenes on a two-share gate: its circuit, and its cases counted. */
import type { ReactNode } from 'react';
import { allCases } from '../../../core/gadgets/cases.ts';
import type { Case } from '../../../core/gadgets/cases.ts';
import type { Lab } from '../../../core/gadgets/lab.ts';
import { presetText } from '../../../core/gadgets/presets.ts';
import type { PresetId } from '../../../core/gadgets/presets.ts';
import { digits } from '../captions.ts';
import { findWire } from '../circuit.ts';
import { OtherMasks } from '../controls.tsx';
import { countsPicture } from '../drawing/CaseCounts.tsx';
import { GateCircuit } from '../drawing/GateCircuit.tsx';
import { Verdict } from '../drawing/parts.tsx';
import { HEIGHT, WIDTH } from '../scene.ts';
import type { Change, Settings, Slide } from '../scene.ts';
import { SceneLink } from '../SceneLink.tsx';
import { anyWireLeaks, caseFor, isCorrect, valueIn } from '../smallGadgets.ts';

type Finding = readonly [good: boolean, text: string];

interface CircuitOptions {
  id: PresetId;
  heading: string;
  /** How many of these verdicts to give: the result, the settled wires, and glitches. */
  verdicts: 0 | 1 | 2 | 3;
  /** Shows the moment before the random bit arrives. */
  isEarly?: boolean;
}

async function findingsOf(lab: Lab, id: PresetId, cases: readonly Case[]): Promise<Finding[]> {
  const wrong = cases.filter((each) => !isCorrect(each)).length;
  const settled = await anyWireLeaks(lab, id, 'plain');
  const glitching = await anyWireLeaks(lab, id, 'glitch');
  return [
    [
      wrong === 0,
      `The result is ${wrong ? `wrong in ${wrong} of the` : 'right in all'} ${cases.length} cases`,
    ],
    [!settled, `${settled ? 'A' : 'No'} wire leaks once it has settled`],
    [!glitching, `${glitching ? 'A' : 'No'} wire leaks through glitches`],
  ];
}

function editorLink(id: PresetId): ReactNode {
  return (
    <SceneLink scene="editor" choices={{ gadget: id }}>
      Edit this circuit
    </SceneLink>
  );
}

export async function circuitSlide(
  { id, heading, verdicts, isEarly = false }: CircuitOptions,
  { secrets, masks, redraws, asking }: Settings,
  lab: Lab,
  change: Change,
): Promise<Slide> {
  const cases = await allCases(lab, id);
  const shown = caseFor(cases, secrets, masks + redraws);
  const sharesOf = (each: Case): string =>
    digits(['x0', 'x1', 'y0', 'y1'].map((name) => valueIn(each, name)));
  // The random bit's wire is still at 0.
  const early = isEarly ? cases.find((each) => sharesOf(each) === sharesOf(shown)) : undefined;
  const findings = (await findingsOf(lab, id, cases)).slice(0, verdicts);
  const values = ['x0', 'x1', 'y0', 'y1', 'x0 y0', 'x0 y1', 'x1 y0', 'x1 y1', 'r', 'z0', 'z1']
    .map((name) => [name, valueIn(early ?? shown, name)] as const)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} = ${Number(value)}`));
  const isOpen = asking && verdicts === 0;
  const result = isOpen || early ? '' : ` The outputs’ XOR is ${digits(shown.outputs)}.`;
  return {
    heading,
    controls: (
      <>
        <OtherMasks masks={masks} change={change} />
        <span className="soft">Press a secret to flip it.</span>
        {!asking && editorLink(id)}
      </>
    ),
    picture: {
      centreX: WIDTH / 2,
      description: [
        `The secrets x and y are ${shown.inputs.map(Number).join(' and ')}. The wires hold ${values.join(', ')}.${result}`,
        ...findings.map(([, text]) => `${text}.`),
      ].join(' '),
      drawing: (
        <>
          <GateCircuit
            shown={shown}
            early={early}
            asking={isOpen}
            operation={valueIn(shown, 'x0 y0') === undefined ? 'x XOR y' : 'x AND y'}
            onFlip={(input) =>
              change({ secrets: digits(shown.inputs.map((bit, at) => bit !== (at === input))) })
            }
          />
          <g fontSize={20}>
            {findings.map(([good, text], place) => (
              <Verdict key={place} x={4 + place * 424} y={HEIGHT - 24} good={good}>
                {text}
              </Verdict>
            ))}
          </g>
        </>
      ),
    },
  };
}

/** The output share z0 in every case, sorted by the secret y. */
export async function countSlide(
  id: PresetId,
  heading: string,
  { asking, narrow }: Settings,
  lab: Lab,
): Promise<Slide> {
  const cases = await allCases(lab, id);
  const first = caseFor(cases, '00', 0);
  const wire = findWire(first.gadget, 'z0') ?? 0;
  const { distance } = await lab.ask({ source: presetText(id) }, 'probe', wire, 'plain', 'y');
  const sides = [false, true].map((y) => cases.filter(({ inputs }) => inputs[1] === y));
  const rows = ['x0', 'x1', 'y0', 'y1', 'r', 'z0']
    .filter((name) => valueIn(first, name) !== undefined)
    .map((label) => ({
      label,
      ...(label !== 'r' && { share: Number(label[1]) }),
      values: sides.map((side) => side.map((each) => valueIn(each, label))),
    }));
  return {
    heading,
    controls: !asking && editorLink(id),
    picture: countsPicture({ secret: 'y', rows, leaks: distance.numerator > 0, asking }, narrow),
  };
}
