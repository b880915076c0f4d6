/** A probe on any wire, and what it sees for each secret. */
import type { Comparison, Gadget, Model } from '../../../../build/gadgets/gadgets.js';
import { Choice } from '../../../ui/Choice.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { findWire, isRegister, ownerOf, portNames, wireName, wireReference } from '../circuit.ts';
import { GadgetChoice } from '../controls.tsx';
import { Histograms, HISTOGRAMS_WIDTH } from '../drawing/Histograms.tsx';
import { layOut } from '../drawing/layout.ts';
import { ProbedCircuit } from '../drawing/ProbedCircuit.tsx';
import { LABEL_EMS, SENTENCE_EMS, shortener } from '../shortNames.ts';
import { MODELS } from '../params.ts';
import { meaningOf, textOf } from '../../../core/gadgets/presets.ts';
import { rtlOf } from '../rtl.ts';
import { HEIGHT, WIDTH } from '../scene.ts';
import type { Scene } from '../scene.ts';
import {
  barsText,
  classText,
  digits,
  fractionText,
  MODEL_TITLES,
  observedText,
} from '../captions.ts';
import { unreadable } from './unreadable.tsx';
import { listed } from '../../../core/text/listed.ts';

/** What each model adds to the probe's name. */
const PROBES: Record<Model, string> = {
  plain: '',
  glitch: ', glitches included,',
  transition: ', watching it toggle,',
  both: ', with glitches and toggles,',
};
const PANEL_X = WIDTH - HISTOGRAMS_WIDTH - 2;

function headingOf(probe: string, { classes, distance, worstDistance }: Comparison): string {
  const subject = `A${probe.slice(1)}`;
  const first = classText(classes[0]);
  // Both classes have the same names, and a long list of them is given once.
  const second =
    first.length > 30 && classes[1].names.length > 2
      ? digits(classes[1].values)
      : classText(classes[1]);
  if (distance.numerator > 0)
    return `${subject} tells ${first} from ${second}: it leaks, and its two charts differ by ${fractionText(distance)}.`;
  if (worstDistance.numerator > 0)
    return `${subject} cannot tell ${first} from ${second}, but it leaks another secret.`;
  return `${subject} sees the same whatever the secrets are.`;
}

function seenText(gadget: Gadget, { shown, noise }: Comparison, asking: boolean): string {
  const texts = (bits: typeof shown): string[] => bits.map((bit) => observedText(gadget, bit));
  if (asking) return `The probe sees ${listed(texts([...shown, ...noise]).sort())}.`;
  const rest =
    noise.length > 0 ? ` It also sees ${texts(noise).join(', ')}, which is pure noise.` : '';
  return `The probe sees ${listed(texts(shown)) || 'nothing that varies'}.${rest}`;
}

export const probe: Scene = {
  title: 'Probing a wire',
  frames: [
    { gadget: 'ti-adder', wire: 'r0' },
    { gadget: 'ti-adder', wire: 'r0.in', model: 'glitch' },
    { gadget: 'ti-zero-carry', wire: 'p0', secret: 'p' },
    { gadget: 'ti-zero-carry', wire: 'q0.in', model: 'glitch', asking: true },
    { gadget: 'ti-zero-carry', wire: 'q0.in', model: 'glitch' },
    { gadget: 'ti-reused', wire: 'q0', model: 'transition', secret: 'p' },
    { gadget: 'ti-free-running', wire: 'q0', model: 'transition' },
    { gadget: 'dom-and', wire: 'z0', model: 'glitch' },
    { gadget: 'lc-and', wire: 'z0', model: 'glitch' },
  ],
  async prepare(settings, lab, change) {
    const refusal = await unreadable(settings, lab, change);
    if (refusal) return refusal;
    const { model, asking } = settings;
    const subject = { source: textOf(settings) };
    const gadget = await lab.ask(subject, 'gadget');
    const wire = findWire(gadget, settings.wire) ?? gadget.outputs.at(-1)?.shares[0] ?? 0;
    const secrets = portNames(gadget).filter((_, at) => !gadget.inputs[at]?.tie);
    const secret = secrets.find((name) => name === settings.secret);
    const comparison = await lab.ask(subject, 'probe', wire, model, secret);
    const leaking = asking ? undefined : new Set(await lab.ask(subject, 'leakingWires', model));

    const layout = layOut(gadget);
    // A name is drawn wherever it is read; the probe goes where it is driven, at the edge of its lane.
    const places = layout.tokens
      .filter((token) => token.wire === wire)
      .toSorted((a, b) => a.x - b.x);
    const probed = gadget.logic.wires[wire]?.op === 'named' ? places.at(-1) : places[0];
    const panelY = Math.max(0, Math.min(layout.height - HEIGHT, (probed?.y ?? 0) - HEIGHT / 2));
    const moveTo = (target: number): void => change({ wire: wireReference(gadget, target) });
    const count = gadget.logic.wires.length;
    const name = `a probe on ${wireName(gadget, wire)}${PROBES[model]}`;
    const shorten = shortener(gadget, SENTENCE_EMS);
    const seen = seenText(gadget, comparison, asking);
    return {
      heading: shorten(asking ? `Does ${name} learn anything?` : headingOf(name, comparison)),
      rtl: rtlOf(settings.gadget, ownerOf(gadget, wire), isRegister(gadget, wire)),
      moveProbe: (direction) => moveTo((wire + count + direction) % count),
      controls: (
        <>
          <GadgetChoice
            {...settings}
            onChange={(id) => change({ gadget: id, wire: null, secret: '*' })}
          />
          <Segmented
            label="Probe model"
            value={model}
            options={MODELS.map((each) => [each, MODEL_TITLES[each]])}
            onChange={(chosen) => change({ model: chosen })}
          />
          <Choice
            label="Secret"
            value={secret ?? '*'}
            options={[
              ['*', 'Most exposed secret'],
              ...secrets.map((each) => [each, shorten(`Secret ${each}`)] as const),
            ]}
            onChange={(chosen) => change({ secret: chosen })}
          />
        </>
      ),
      picture: {
        centreX: asking && probed ? probed.x * layout.zoom : WIDTH,
        height: layout.height,
        description: leaking
          ? `${seen} ${barsText(comparison)} Wires that leak in this model: ${leaking.size} of ${count}.`
          : seen,
        drawing: (
          <>
            <g transform={`translate(${PANEL_X} ${panelY})`}>
              <rect className="ring" y={3} width={HISTOGRAMS_WIDTH} height={HEIGHT - 6} rx={8} />
              <Histograms
                comparison={comparison}
                seen={seen}
                meaning={meaningOf(settings.gadget, comparison.classes[0].names.join())}
                asking={asking}
                shorten={shortener(gadget, LABEL_EMS)}
              />
            </g>
            <ProbedCircuit
              gadget={gadget}
              layout={layout}
              probed={probed}
              observed={new Set([...comparison.shown, ...comparison.noise].map((bit) => bit.wire))}
              leaking={leaking}
              leadX={PANEL_X}
              onProbe={moveTo}
            />
          </>
        ),
      },
    };
  },
};
