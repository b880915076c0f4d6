/** From an XOR on two shares to an AND that does not leak, one fault at a time. */
import { allCases } from '../../../core/gadgets/cases.ts';
import { shareTone } from '../../../ui/glyphs.tsx';
import { OtherMasks } from '../controls.tsx';
import { Bit } from '../drawing/parts.tsx';
import { ProductGrid } from '../drawing/ProductGrid.tsx';
import { Formula } from '../drawing/typesetting.tsx';
import type { Scene } from '../scene.ts';
import { caseFor, valueIn } from '../smallGadgets.ts';
import { circuitSlide, countSlide } from './gateSlides.tsx';

export const sharewise: Scene = {
  title: 'XOR, share by share',
  frames: [{ secrets: '10' }, { secrets: '10', redraws: 1 }],
  kept: ['secrets', 'masks'],
  prepare(settings, lab, change) {
    const heading =
      settings.redraws > 0
        ? 'Other masks change the shares, but not the result. No wire ever depends on both shares of a secret.'
        : 'To XOR two masked bits, XOR their shares 0, and XOR their shares 1. The two outputs are shares of the result.';
    return circuitSlide({ id: 'sharewise-xor2', heading, verdicts: 1 }, settings, lab, change);
  },
};

const TEXT_X = 720;

export const cross: Scene = {
  title: 'AND, share by share',
  frames: [{ asking: true }, { progress: 1 }, { progress: 2 }],
  kept: ['secrets', 'masks'],
  async prepare(settings, lab, change) {
    const { progress, secrets, masks } = settings;
    if (progress < 2) {
      const heading =
        progress === 0
          ? 'Now try AND in the same way, share by share. Will the two outputs always XOR to x AND y?'
          : 'AND does not work share by share: for some masks, the outputs XOR to the wrong value.';
      const verdicts = progress === 0 ? 0 : 1;
      return circuitSlide({ id: 'sharewise-and', heading, verdicts }, settings, lab, change);
    }
    const shown = caseFor(await allCases(lab, 'naive-and'), secrets, masks);
    const products = ['x0 y0', 'x0 y1', 'x1 y0', 'x1 y1'].map(
      (name) => `${name} = ${Number(valueIn(shown, name))}`,
    );
    return {
      heading:
        'Multiply it out, and x AND y is the XOR of four products. Two are cross products, which mix share 0 with share 1.',
      controls: <OtherMasks masks={masks} change={change} />,
      picture: {
        centreX: 0,
        description: `The products are ${products.join(', ')}. Their XOR is ${Number(shown.outputs[0])}.`,
        drawing: (
          <>
            <ProductGrid
              x={130}
              y={100}
              cell={{ width: 260, height: 200 }}
              factors={['x', 'y']}
              shareCount={2}
              shareOf={(name) => valueIn(shown, name)}
              cellOf={(row, column) => ({
                value: valueIn(shown, `x${row} y${column}`),
                tone: row === column ? shareTone(row) : 'tone-ink',
                note: row === column ? `within share ${row}` : 'cross product',
              })}
            />
            <text x={TEXT_X} y={116} className="soft" fontSize={22}>
              Two names side by side mean their AND.
            </text>
            <g transform={`translate(${TEXT_X} 190) scale(1.25)`}>
              <Formula x={0} y={0}>
                xy = ( x0 ^ x1 ) ( y0 ^ y1 )
              </Formula>
              <Formula x={31} y={56}>
                = x0y0 ^ x0y1 ^ x1y0 ^ x1y1
              </Formula>
            </g>
            {(
              [
                ['the XOR of all four products', shown.outputs[0]],
                [`x AND y, for x = ${secrets[0]} and y = ${secrets[1]}`, shown.expected[0]],
              ] as const
            ).map(([text, value], row) => (
              <g key={row}>
                <Bit x={TEXT_X + 26} y={380 + row * 70} size={52} value={value} />
                <text x={TEXT_X + 70} y={380 + row * 70} fontSize={24}>
                  {text}
                </text>
              </g>
            ))}
          </>
        ),
      },
    };
  },
};

export const naive: Scene = {
  title: 'An AND that leaks',
  frames: [{}, { progress: 1, asking: true }, { progress: 1 }],
  kept: ['secrets', 'masks'],
  prepare(settings, lab, change) {
    const id = 'naive-and';
    if (settings.progress === 0) {
      const heading =
        'Give each output share one of the cross products, and the result is right. But z0 now reads both shares of y.';
      return circuitSlide({ id, heading, verdicts: 1 }, settings, lab, change);
    }
    const heading = settings.asking
      ? 'Here is every case, sorted by the secret y. The output z0 is (x0 AND y0) XOR (x0 AND y1). How often is it 1?'
      : 'When y is 0, its two shares are equal and the products cancel, so z0 is never 1. This masked AND leaks y.';
    return countSlide(id, heading, settings, lab);
  },
};

const REPAIRS = [
  'The repair: XOR a fresh random bit r into each cross product. It goes into both outputs, so it cancels in the result.',
  'Count again, now over r as well. Whatever y is, z0 is 1 in half of the cases.',
  'Those counts are of settled values, but real signals arrive at different times. Can this circuit still leak?',
  'If r is late, z0 briefly takes the value that leaked. Such a passing value is a glitch, and it draws power too.',
  'A register holds each cross product back until r is in it, and stops the glitch. The AND now takes an extra cycle.',
];

export const repair: Scene = {
  title: 'Repairing the AND',
  frames: REPAIRS.map((_, progress) => ({ progress, asking: progress === 2, masks: 5 })),
  kept: ['secrets', 'masks'],
  prepare(settings, lab, change) {
    const { progress } = settings;
    const heading = REPAIRS[progress] ?? '';
    const id = progress === 4 ? 'dom-and' : 'unregistered-and';
    if (progress === 1) return countSlide(id, heading, settings, lab);
    const verdicts = ([1, 1, 2] as const)[progress] ?? 3;
    return circuitSlide({ id, heading, verdicts, isEarly: progress === 3 }, settings, lab, change);
  },
};
