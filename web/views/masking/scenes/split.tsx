/** The opening scene: one bit in two shares, and why one share reveals nothing about it. */
import { allCases } from '../../../core/gadgets/cases.ts';
import { presetText } from '../../../core/gadgets/presets.ts';
import { findWire } from '../circuit.ts';
import { BitSplit, splitWidth } from '../drawing/BitSplit.tsx';
import { countsPicture } from '../drawing/CaseCounts.tsx';
import type { CountRow } from '../drawing/CaseCounts.tsx';
import type { Scene } from '../scene.ts';
import { caseFor, valueIn } from '../smallGadgets.ts';

const ENCODER = 'lc-encoder';

export const split: Scene = {
  title: 'One bit in two shares',
  frames: [{ masks: 1 }, { masks: 0, redraws: 1 }, { progress: 1 }],
  kept: ['bit'],
  async prepare({ bit, masks, redraws, progress, narrow = false }, lab, change) {
    const cases = await allCases(lab, ENCODER);
    if (progress > 0) {
      const row = (label: string, wire: string, share?: number): CountRow => ({
        label,
        ...(share !== undefined && { share }),
        values: [false, true].map((secret) =>
          cases.filter(({ inputs }) => inputs[0] === secret).map((each) => valueIn(each, wire)),
        ),
      });
      const wire = findWire(caseFor(cases, '0', 0).gadget, 'r0') ?? 0;
      const { distance } = await lab.ask({ source: presetText(ENCODER) }, 'probe', wire, 'plain');
      const rows = [row('mask', 'z'), row('share 1', 'r1', 1), row('share 0', 'r0', 0)];
      return {
        heading:
          'Try every mask. Each share is 1 half of the time, whatever the secret is, so one share alone gives nothing away.',
        picture: countsPicture(
          { secret: 'the secret', rows, leaks: distance.numerator > 0, asking: false },
          narrow,
        ),
      };
    }
    const shown = caseFor(cases, String(bit), masks);
    const mask = valueIn(shown, 'z') === true;
    const shares = ['r0', 'r1'].map((name) => valueIn(shown, name) === true);
    const recombined = shown.outputs[0] === true;
    return {
      heading:
        redraws > 0
          ? 'The mask is drawn afresh for every run. Another mask flips both shares, and their XOR is still the secret.'
          : 'A chip’s power depends on the bits on its wires. Masking splits each secret bit into two random shares, whose XOR is that bit.',
      controls: <span className="soft">Press the secret or the mask to flip it.</span>,
      picture: {
        width: splitWidth(narrow),
        description: `The secret is ${bit} and the mask is ${Number(mask)}. The shares are ${shares.map(Number).join(' and ')}, and their XOR is ${Number(recombined)}.`,
        drawing: (
          <BitSplit
            secret={bit === 1}
            {...{ mask, shares, recombined, narrow }}
            onFlipSecret={() => change({ bit: bit ? 0 : 1 })}
            onFlipMask={() => change({ masks: Number(!mask) })}
          />
        ),
      },
    };
  },
};
