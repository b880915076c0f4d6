/** An AND on three shares, its non-completeness, and the three ANDs of an adder's carry. */
import type { Gadget } from '../../../../build/gadgets/gadgets.js';
import { presetText } from '../../../core/gadgets/presets.ts';
import { range } from '../../../core/range.ts';
import { listed } from '../../../core/text/listed.ts';
import { Label, shareTone } from '../../../ui/glyphs.tsx';
import { Paragraph } from '../../../ui/Paragraph.tsx';
import { logicOf, termsOf, unreadShare, wireName } from '../circuit.ts';
import { Lane, Verdict } from '../drawing/parts.tsx';
import { ProductGrid } from '../drawing/ProductGrid.tsx';
import type { ProductCell } from '../drawing/ProductGrid.tsx';
import { Formula } from '../drawing/typesetting.tsx';
import type { Scene, Slide } from '../scene.ts';

const SHARES = range(3);
const LANES = { x: 620, y: 24, width: 616, pitch: 150 };

/** For each output share, its products, each as its two factors' names. */
function productsOf(gadget: Gadget): string[][][] {
  return (gadget.outputs[0]?.shares ?? []).map((wire) =>
    termsOf(gadget, logicOf(gadget, wire)).map(({ factors }) =>
      factors.map((factor) => wireName(gadget, factor)),
    ),
  );
}

/** Colours each product by the output share that takes it. */
function cellsOf(
  gadget: Gadget,
  [left, right]: readonly [string, string],
  only?: number,
): (row: number, column: number) => ProductCell {
  const products = productsOf(gadget);
  return (row, column) => {
    const share = products.findIndex((terms) =>
      terms.some((names) => names.includes(`${left}${row}`) && names.includes(`${right}${column}`)),
    );
    return only === undefined || share === only
      ? { tone: shareTone(share), note: `to share ${share}` }
      : { tone: 'tone-idle' };
  };
}

function carrySlide(gadget: Gadget): Slide {
  const pairs = [
    ['a', 'b'],
    ['b', 'c'],
    ['c', 'a'],
  ] as const;
  const counts = productsOf(gadget).map(({ length }) => length);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const note = `The bits a and b are added, with the carry c from the bit below. The sum bit needs only XORs. The carry out is the XOR of these three ANDs, and its three shares take ${listed(counts)} products.`;
  return {
    heading: `ChaCha20 has no ANDs of its own, but its adders do. Each carry has three, so in shares it is 3 × 9 = ${total} products.`,
    picture: {
      centreX: 0,
      description: note,
      drawing: (
        <>
          {pairs.map((factors, place) => (
            <g key={place} transform={`translate(${place * 420} 0)`}>
              <Label x={200} y={36} className="strong" fontSize={28}>
                {factors.join(' AND ')}
              </Label>
              <ProductGrid
                x={2}
                y={70}
                cell={{ width: 132, height: 120 }}
                factors={factors}
                shareCount={3}
                cellOf={cellsOf(gadget, factors)}
              />
            </g>
          ))}
          <Paragraph x={4} y={474} width={1040} fontSize={20}>
            {note}
          </Paragraph>
        </>
      ),
    },
  };
}

export const three: Scene = {
  title: 'An AND in three shares',
  frames: range(3).map((progress) => ({ progress })),
  async prepare({ progress }, lab) {
    if (progress === 2)
      return carrySlide(await lab.ask({ source: presetText('ti-carry') }, 'gadget'));
    const subject = { source: presetText('classic-and') };
    const gadget = await lab.ask(subject, 'gadget');
    const [reads = []] = await lab.ask(subject, 'dependencies');
    const missed = reads.map((wires) => unreadShare(gadget, wires));
    const products = productsOf(gadget);
    const isFocused = progress === 1;
    const missedText = (share: number): string =>
      missed[share] === undefined
        ? 'reads every share'
        : `reads neither x${missed[share]} nor y${missed[share]}`;
    return {
      heading: isFocused
        ? 'Each output misses one share of both secrets, so not even a glitch can put a secret together. This is non-completeness.'
        : 'Three shares give another way to withstand glitches. The AND now has nine products, and each output share takes three.',
      picture: {
        centreX: isFocused ? LANES.x + LANES.width / 2 : 0,
        description: products
          .map((terms, share) => {
            const sum = `z${share} is the XOR of ${listed(terms.map((names) => names.join(' ')))}`;
            return isFocused ? `${sum}, and ${missedText(share)}.` : `${sum}.`;
          })
          .join(' '),
        drawing: (
          <>
            <ProductGrid
              x={2}
              y={LANES.y}
              cell={{ width: 190, height: LANES.pitch }}
              factors={['x', 'y']}
              shareCount={3}
              cellOf={cellsOf(gadget, ['x', 'y'], isFocused ? 0 : undefined)}
            />
            {SHARES.map((share) => {
              const top = LANES.y + share * LANES.pitch + 4;
              const terms = products[share]?.map((names) => names.join('')) ?? [];
              return (
                <g key={share}>
                  <Lane
                    share={share}
                    x={LANES.x}
                    y={top}
                    width={LANES.width}
                    height={LANES.pitch - 8}
                  />
                  <text
                    x={LANES.x + 16}
                    y={top + 22}
                    className={`toned strong ${shareTone(share)}`}
                  >
                    output share {share}
                  </text>
                  <g transform={`translate(${LANES.x + 14} ${top + 66}) scale(1.3)`}>
                    <Formula x={0} y={0}>{`z${share} = ${terms.join(' ^ ')}`}</Formula>
                  </g>
                  {isFocused && (
                    <g fontSize={22}>
                      <Verdict x={LANES.x + 16} y={top + 116} good={missed[share] !== undefined}>
                        {missedText(share)}
                      </Verdict>
                    </g>
                  )}
                </g>
              );
            })}
            <text x={4} y={508} className="soft" fontSize={20}>
              {isFocused
                ? 'On the left, only the products of output share 0 are lit. None is in the row of x0 or the column of y0.'
                : 'Each secret is the XOR of its three shares. Two names side by side mean their AND.'}
            </text>
          </>
        ),
      },
    };
  },
};
