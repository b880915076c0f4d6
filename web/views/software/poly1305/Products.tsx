/** Long multiplication, a tile for each partial product. The tiles beyond the top limb wrap round to the bottom. */
import type { ReactNode } from 'react';
import type { Authentication, BlockWorking } from '../../../../build/software/software.js';
import { Label } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { after, Maths } from '../drawing/typesetting.tsx';
import { bitEdge, limbHex, Limbs, RIGHT, SPAN } from './Limbs.tsx';

const GRID = { top: 128, height: 221, left: RIGHT - SPAN };
const RESULT_TOP = 392;
/** Both radices draw their products at one pace, which the larger sets. */
const MOST_PRODUCTS = 17 * 17;

export function productName(index: number, limbs: number): string {
  return `h${index % limbs} × r${Math.floor(index / limbs)}`;
}

export function describeProduct(run: Authentication, working: BlockWorking, index: number): string {
  const { r, limbBits } = run;
  const [limb, row] = [index % r.length, Math.floor(index / r.length)];
  const [left, right] = [working.sum[limb], r[row]].map((value) => limbHex(value ?? 0, limbBits));
  return `${productName(index, r.length)} = ${left} × ${right} = ${working.products[index]?.toString(16)}, in column ${limb + row}`;
}

interface ProductsProps {
  run: Authentication;
  working: BlockWorking;
  stage: 'multiply' | 'fold' | 'carry';
  chosen: number;
  onChoose: (product: number) => void;
}

export function Products({ run, working, stage, chosen, onChoose }: ProductsProps): ReactNode {
  const { r, limbBits: bits, fold } = run;
  const limbs = r.length;
  const [across, down] = [SPAN / (2 * limbs - 1), GRID.height / limbs];
  const edge = RIGHT - limbs * across;
  const bottom = GRID.top + GRID.height;
  const folded = stage !== 'multiply';
  const power = `2^${limbs * bits}`;

  function tile(index: number): ReactNode {
    const [limb, row] = [index % limbs, Math.floor(index / limbs)];
    const [x, y] = [RIGHT - (limb + row + 1) * across, GRID.top + row * down];
    return (
      <g
        key={index}
        className={`product ${folded ? '' : 'appears'}`}
        style={after((2 * index) / MOST_PRODUCTS)}
        onClick={() => onChoose(index)}
      >
        <rect
          className={index === chosen ? 'solid' : 'tile'}
          x={x + 1.5}
          y={y + 1.5}
          width={across - 3}
          height={down - 3}
          rx={2}
        />
        {across > 50 && (
          <Label className={index === chosen ? 'inverse' : ''} x={x + across / 2} y={y + down / 2}>
            {`h${limb} r${row}`}
          </Label>
        )}
      </g>
    );
  }
  const overhangs = (index: number): boolean =>
    (index % limbs) + Math.floor(index / limbs) >= limbs;
  const all = range(limbs * limbs);

  return (
    <>
      <Limbs
        name="h"
        y={44}
        limbs={working.sum}
        bits={bits}
        tone="lane-1"
        marked={chosen % limbs}
      />
      <Limbs
        name="r"
        y={84}
        limbs={r}
        bits={bits}
        tone="lane-2"
        marked={Math.floor(chosen / limbs)}
      />
      <g className="lane-1">{all.filter((index) => !overhangs(index)).map(tile)}</g>
      <g
        className="slides tone-accent"
        data-testid="overhang"
        style={{ transform: `translateX(${folded ? limbs * across : 0}px)` }}
      >
        {all.filter(overhangs).map(tile)}
      </g>
      <path className="cut" d={`M${edge} ${GRID.top - 4}V${bottom + 4}`} />
      {folded ? (
        <g key="folded" className="appears" style={after(stage === 'fold' ? 0.7 : 0)}>
          <Maths x={GRID.left} y={GRID.top + 50}>{`Modulo 2^130 − 5,`}</Maths>
          <Maths className="strong" x={GRID.left} y={GRID.top + 88} fontSize={26}>
            {`${power} = ${fold}`}
          </Maths>
          <text x={GRID.left} y={GRID.top + 130}>
            so the {limbs - 1} high columns
          </text>
          <text x={GRID.left} y={GRID.top + 154}>
            move down, <tspan className="strong">times {fold}</tspan>
          </text>
        </g>
      ) : (
        <Maths x={GRID.left} y={GRID.top + 24} fontSize={20}>{`${power} and above`}</Maths>
      )}
      {stage === 'carry' ? (
        <>
          {range(limbs).map((column) => (
            <path
              key={column}
              className="rule appears"
              style={after((0.8 * column) / limbs)}
              d={`M${RIGHT - (column + 0.5) * across} ${bottom}v4L${bitEdge((column + 0.5) * bits)} ${RESULT_TOP - 5}v5`}
            />
          ))}
          <Limbs name="h" y={RESULT_TOP} limbs={working.after} bits={bits} tone="lane-1" ripples />
        </>
      ) : (
        <>
          <text x={GRID.left} y={bottom + 30} data-testid="product">
            {describeProduct(run, working, chosen)}
          </text>
          <text className="soft" x={GRID.left} y={bottom + 56}>
            Values are in hex. Choose any tile to see its product.
          </text>
        </>
      )}
    </>
  );
}
