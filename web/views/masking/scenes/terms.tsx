/** The threshold XOR, carry and full adder, evaluated term by term. */
import type { Evaluation, Gadget } from '../../../../build/gadgets/gadgets.js';
import { Choice } from '../../../ui/Choice.tsx';
import { range } from '../../../core/range.ts';
import { logicOf, termsOf, unreadShare, wireName } from '../circuit.ts';
import { Named, Rerandomise } from '../controls.tsx';
import { TermLanes } from '../drawing/TermLanes.tsx';
import type { Component } from '../drawing/TermLanes.tsx';
import { presetText } from '../../../core/gadgets/presets.ts';
import type { PresetId } from '../../../core/gadgets/presets.ts';
import { rtlOf } from '../rtl.ts';
import { WIDTH } from '../scene.ts';
import type { Frame, Scene, Settings } from '../scene.ts';
import { assignments, digits } from '../captions.ts';
import { listed } from '../../../core/text/listed.ts';

interface Lesson {
  title: string;
  preset: PresetId;
  termCount: number;
  /** What each output is called. */
  nouns: Record<string, string>;
  opening: string;
  /** After the registers have taken the result. */
  closing?: Frame[];
}

function componentsOf(gadget: Gadget, dependencies: number[][][]): Component[] {
  return gadget.outputs.flatMap(({ name, shares }, output) =>
    shares.map((wire, share) => {
      const reads = dependencies[output]?.[share] ?? [];
      const untouched = unreadShare(gadget, reads);
      const terms = termsOf(gadget, logicOf(gadget, wire));
      return { name: `${name}${share}`, output, share, wire, terms, reads, untouched };
    }),
  );
}

function headingOf(
  { termCount, nouns, opening }: Lesson,
  { progress, redraws, seed, asking }: Settings,
  gadget: Gadget,
  { outputs }: Evaluation,
  selected: Component | undefined,
): string {
  const nounOf = (output: number): string => nouns[gadget.outputs[output]?.name ?? ''] ?? '';
  if (selected) {
    const subject = `share ${selected.share} of the ${nounOf(selected.output)}, ${selected.name},`;
    if (asking) return `Which input shares does ${subject} need?`;
    const reads = listed(selected.reads.map((wire) => wireName(gadget, wire)));
    return `${selected.name} reads ${reads}: it never touches share ${selected.untouched} of any input.`;
  }
  if (progress === 0) return opening;
  if (progress < termCount)
    return `Term ${progress} of ${termCount}: each output share XORs in one more term.`;
  if (progress === termCount)
    return 'All terms are in. Registers hold the output shares back until they have settled, so that no glitch passes on.';
  const results = listed(outputs.map((value, at) => `the ${nounOf(at)} is ${Number(value)}`));
  return seed + redraws > 1
    ? `New masks change the shares, never the result: ${results}.`
    : `At the clock edge the registers store the shares. XOR them, and ${results}.`;
}

function termScene(lesson: Lesson): Scene {
  const { title, preset, termCount, closing = [] } = lesson;
  const subject = { source: presetText(preset) };
  const latched = termCount + 1;
  return {
    title,
    frames: [
      ...range(latched + 1).map((progress) => ({ progress })),
      ...closing.map((frame) => ({ progress: latched, ...frame })),
    ],
    kept: ['inputs', 'seed'],
    async prepare(settings, lab, change) {
      const { inputs, seed, redraws, progress, asking, select } = settings;
      const gadget = await lab.ask(subject, 'gadget');
      const components = componentsOf(gadget, await lab.ask(subject, 'dependencies'));
      const evaluation = await lab.ask(subject, 'evaluate', inputs, seed + redraws);
      const selected = components.find(({ name }) => name === select);
      const bitsOf = (wires: number[]): string =>
        digits(wires.map((wire) => evaluation.wires[wire]));
      const evaluated = components.map(({ name, terms }) => {
        const done = terms.slice(0, progress);
        const values = done.map(({ wire }) => `${wireName(gadget, wire)} = ${bitsOf([wire])}`);
        return `${name}: ${values.join(', ')}, giving ${bitsOf(done.slice(-1).map(({ sum }) => sum))}.`;
      });
      return {
        heading: headingOf(lesson, settings, gadget, evaluation, selected),
        rtl: rtlOf(preset, selected?.name),
        controls: (
          <>
            <Rerandomise seed={seed} change={change} />
            <Named name="Output share">
              <Choice
                label="Output share"
                value={selected?.name ?? 'none'}
                options={['none', ...components.map(({ name }) => name)].map((name) => [
                  name,
                  name,
                ])}
                onChange={(name) => change({ select: name })}
              />
            </Named>
            <span className="soft">Press an input to flip it.</span>
          </>
        ),
        picture: {
          // From the inputs to the outputs, as the terms are evaluated.
          centreX: selected ? 0 : WIDTH * (0.2 + (0.6 * progress) / latched),
          description: [
            `${assignments(
              gadget.inputs.map(({ name }) => name),
              evaluation.inputs,
            )}, shared as`,
            `${listed(gadget.inputs.map(({ shares }) => bitsOf(shares)))}.`,
            ...(progress > 0 && !asking ? evaluated : []),
          ].join(' '),
          drawing: (
            <TermLanes
              gadget={gadget}
              components={components}
              evaluation={evaluation}
              nouns={lesson.nouns}
              progress={progress}
              latched={progress >= latched}
              selected={selected}
              asking={asking}
              onSelect={(name) => change({ select: name === select ? 'none' : name })}
              onFlip={(input) =>
                change({
                  inputs: digits(evaluation.inputs.map((bit, at) => bit !== (at === input))),
                })
              }
            />
          ),
        },
      };
    },
  };
}

export const xor = termScene({
  title: 'An adder’s sum',
  preset: 'ti-xor3',
  termCount: 3,
  nouns: { r: 'sum' },
  opening:
    'An adder’s sum bit, here called r, is a XOR b XOR c. In three shares, each output share takes just one share of each input.',
});

export const carry = termScene({
  title: 'An adder’s carry',
  preset: 'ti-carry',
  termCount: 9,
  nouns: { r: 'carry' },
  opening:
    'An adder’s carry, r, is the XOR of three ANDs. Each has nine products in three shares, so each output share takes nine of the 27.',
});

export const adder = termScene({
  title: 'A full adder',
  preset: 'ti-adder',
  termCount: 9,
  nouns: { s: 'sum', r: 'carry' },
  opening: 'One bit of a masked adder: the sum s and the carry r, each in three shares.',
  closing: [
    { redraws: 1 },
    { redraws: 1, select: 'r0', asking: true },
    ...['r0', 'r1', 'r2'].map((select) => ({ redraws: 1, select })),
  ],
});
