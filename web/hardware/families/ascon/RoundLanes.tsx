/** A round along the five lanes: XORs, five products, XORs, and the rotations. */
import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import { byteHex } from '../../../core/text/hex.ts';
import { Cell, Junction, Label, lit, RegisterBar, Xor } from '../../../ui/glyphs.tsx';
import type { Box, Tone } from '../../../ui/glyphs.tsx';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { Target } from '../../schematic/Target.tsx';
import { Track } from '../aead/Track.tsx';
import { Bus, ReturnBus } from './Bus.tsx';
import { LANES_X, laneY, OPERAND_X, PRODUCT_X, PRODUCT_Y, RETURN_X, TITLE_Y } from './layout.ts';
import { ASCON_LOGIC } from './logic.ts';
import { operandsOf, productsIn, ROUND_CYCLES, WORDS } from './snapshot.ts';
import type { AsconSnapshot } from './snapshot.ts';
import { BAR_WIDTH } from './Words.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

const RADIUS = 10;
type Crossing = readonly [x: number, from: number, into: number];
/** Each XORs one word into another. A word is read before it is itself changed. */
const FIRST_XORS: Crossing[] = [
  [516, 4, 0],
  [548, 1, 2],
  [548, 3, 4],
];
const LAST_XORS: Crossing[] = [
  [934, 0, 1],
  [934, 2, 3],
  [966, 4, 0],
];
const CONSTANT_X = 580;
/** The words are called y0 to y4 from here on. */
const NAME_X = 618;
const INVERTER_X = 994;
const PRODUCT = { xor: 712, x: 738, width: 124, height: 26, below: 20.5 };
const ROTATION = { x: 1046, width: 160, height: 28 };
const ROTATIONS = [
  [19, 28],
  [61, 39],
  [1, 6],
  [10, 17],
  [7, 41],
];

function acrossLanes(left: number, right: number): Box {
  return { x: left, y: laneY(0) - 17, width: right - left, height: laneY(4) - laneY(0) + 34 };
}

const Crossings = memoByValue(function Crossings(props: {
  list: Crossing[];
  shares: number;
  active: boolean;
}): ReactNode {
  const { list, ...look } = props;
  return list.map(([x, from, into]) => (
    <g key={into} className={lit(look.active)}>
      <Bus {...look} plain down from={[x, laneY(from)]} to={[laneY(into)]} />
      <Junction x={x} y={laneY(from)} />
      <Xor x={x} y={laneY(into)} radius={RADIUS} />
    </g>
  ));
});

const Product = memoByValue(function Product({
  product,
  shares,
  arrives,
  isReady,
  last,
}: Record<'product' | 'shares', number> &
  Record<'arrives' | 'isReady' | 'last', boolean>): ReactNode {
  const y = laneY(product) + PRODUCT.below;
  const box = {
    x: PRODUCT.x,
    y: y - PRODUCT.height / 2,
    width: PRODUCT.width,
    height: PRODUCT.height,
  };
  const [inverted, plain] = operandsOf(product);
  const tone: Tone | undefined = arrives ? 'tone-block' : isReady ? 'tone-ink' : undefined;
  return (
    <>
      <Bus
        plain
        shares={shares}
        active={last}
        from={[PRODUCT.x, y]}
        to={[PRODUCT.xor, laneY(product)]}
      />
      <Xor x={PRODUCT.xor} y={laneY(product)} radius={RADIUS} tone={lit(last)} />
      <Cell {...box} tone={tone} className={isReady ? '' : 'soft'}>
        {`${product + 1}: ¬y${inverted} · y${plain}`}
      </Cell>
      {product < WORDS - 1 && <RegisterBar {...box} x={box.x + box.width} width={BAR_WIDTH} />}
    </>
  );
});

function Products({ cycle, shares }: { cycle: number; shares: number }): ReactNode {
  const last = cycle === ROUND_CYCLES;
  const arriving = last ? WORDS - 1 : productsIn(cycle).stored;
  const busTo = (product: number, active: boolean): ReactNode => (
    <Bus
      plain
      down
      {...{ shares, active }}
      from={[PRODUCT_X, PRODUCT_Y]}
      to={[laneY(product) + PRODUCT.below, PRODUCT.x + PRODUCT.width]}
    />
  );
  return (
    <>
      {range(WORDS).map((product) => (
        <Fragment key={product}>{busTo(product, false)}</Fragment>
      ))}
      {/* The buses share their first stretch, so the lit one is drawn again on top. */}
      {arriving !== undefined && busTo(arriving, true)}
      {range(WORDS).map((product) => (
        <Product
          key={product}
          {...{ product, shares, last }}
          arrives={product === arriving}
          isReady={cycle >= product + 3}
        />
      ))}
    </>
  );
}

/** From the last XORs to the rotations, which work only in a round's last cycle. */
const RoundEnd = memoByValue(function RoundEnd({
  shares,
  last,
}: {
  shares: number;
  last: boolean;
}): ReactNode {
  return (
    <>
      <Crossings list={LAST_XORS} shares={shares} active={last} />
      <g className={lit(last)}>
        <path className="part" d={`M${INVERTER_X - 6} ${laneY(2) - 11}l18 11l-18 11z`} />
        <circle className="part" cx={INVERTER_X + 17} cy={laneY(2)} r={4.5} />
      </g>
      <Target name="last XORs" signal={ASCON_LOGIC.lastXors} {...acrossLanes(918, 1020)} />

      {ROTATIONS.map(([first, second], word) => (
        <g key={word} className={lit(last)}>
          <rect className="part" {...ROTATION} y={laneY(word) - ROTATION.height / 2} rx={14} />
          <Label x={ROTATION.x + ROTATION.width / 2} y={laneY(word)} className={last ? '' : 'soft'}>
            XOR »{first}, »{second}
          </Label>
        </g>
      ))}
      <Target
        name="rotations"
        signal={ASCON_LOGIC.rotations}
        {...acrossLanes(ROTATION.x - 4, ROTATION.x + ROTATION.width + 4)}
      />
    </>
  );
});

export function RoundLanes({ snapshot }: { snapshot: AsconSnapshot }): ReactNode {
  const { round, shares, before, design } = snapshot;
  const { control, products } = design.drawing.roles;
  const { taken } = productsIn(round.cycle);
  const operands: number[] = taken === undefined ? [] : operandsOf(taken);
  const last = round.cycle === ROUND_CYCLES;
  const reading = last || taken !== undefined;
  const index = before.number(control.round);
  const title = (x: number, text: string, active: boolean): ReactNode => (
    <Label x={x} y={TITLE_Y} className={active ? 'strong' : 'soft'}>
      {text}
    </Label>
  );
  return (
    <>
      {title(560, 'S-box: XORs,', reading)}
      {title(790, 'then five products,', true)}
      {title(966, 'then XORs', last)}
      {title(ROTATION.x + ROTATION.width / 2, 'rotations', last)}
      {range(WORDS).map((word) => {
        const y = laneY(word);
        const litTo = OPERAND_X[operands.indexOf(word)] ?? NAME_X;
        return (
          <g key={word}>
            <Bus plain shares={shares} active={last} from={[litTo, y]} to={[RETURN_X]} />
            <Bus plain shares={shares} active={reading} from={[LANES_X, y]} to={[litTo]} />
            <Cell
              x={NAME_X - 15}
              y={y - 12}
              width={30}
              height={24}
              tone={operands.includes(word) ? 'tone-block' : undefined}
              className={operands.includes(word) ? 'strong' : 'soft'}
            >{`y${word}`}</Cell>
          </g>
        );
      })}
      <ReturnBus shares={shares} active={last} y={laneY(WORDS - 1)} />

      <Crossings list={FIRST_XORS} shares={shares} active={reading} />
      <Track plain down tone={lit(reading)} from={[CONSTANT_X, laneY(2)]} to={[laneY(2) + 14]} />
      <Xor x={CONSTANT_X} y={laneY(2)} radius={RADIUS} tone={lit(reading)} />
      <Label x={CONSTANT_X} y={laneY(2) + 24} className={reading ? 'mono' : 'mono soft'}>
        {byteHex(((15 - index) << 4) | index)}
      </Label>
      <Target name="first XORs" signal={ASCON_LOGIC.firstXors} {...acrossLanes(502, 598)} />

      {OPERAND_X.map((x, side) => {
        const word = operands[side];
        return (
          <g key={side}>
            <Bus plain down shares={shares} active={false} from={[x, laneY(0)]} to={[PRODUCT_Y]} />
            {word !== undefined && (
              <>
                <Bus plain down active shares={shares} from={[x, laneY(word)]} to={[PRODUCT_Y]} />
                <circle className="solid tone-block" cx={x} cy={laneY(word)} r={8} />
              </>
            )}
          </g>
        );
      })}
      <Target name="choice of operands" signal={ASCON_LOGIC.operands} {...acrossLanes(638, 692)} />

      <Products cycle={round.cycle} shares={shares} />
      <Target name="products’ XORs" signal={ASCON_LOGIC.productXors} {...acrossLanes(698, 726)} />
      <RegisterTarget
        name="products"
        signal={products}
        x={PRODUCT.x - 4}
        y={laneY(0) + 4}
        width={PRODUCT.width + BAR_WIDTH + 8}
        height={laneY(4) - laneY(0) - 8}
      />

      <RoundEnd shares={shares} last={last} />
    </>
  );
}
