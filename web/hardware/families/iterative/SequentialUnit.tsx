import type { ReactNode } from 'react';
import type { SequentialUnitRoles } from '../../../../hdl/catalogue/roles/thesis.ts';
import { bitRange, WORD_NAMES } from './snapshot.ts';
import type { IterativeSnapshot, SliceOperation, UnitSnapshot } from './snapshot.ts';
import { Adder, Label, laneTone, lit, Mux, Wire, Xor } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { BAR_WIDTH, Register } from '../../schematic/Register.tsx';
import { rowY } from '../../schematic/StateLoop.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

const BAR_X = 724;
const VALUE_X = BAR_X + BAR_WIDTH + 3;
const VALUE_WIDTH = 144;
const MUX_X = 902;
const OPERATOR_X = 984;
const OPERATOR_RADIUS = 21;
const RESULT_X = 1046;
const OPERATOR_Y = { add: rowY(0) + 12, xor: rowY(3) - 4 };
const CARRY_Y = rowY(1.5) + 5;

interface WordProps {
  row: number;
  signal: string;
  hex: string;
  slices: number;
  /** The slice in use, if this word is an operand. */
  slice: number | undefined;
  tone: Tone;
}

/** A word's register, cut into the slices that the adder takes, most significant first. */
const Word = memoByValue(function Word({
  row,
  signal,
  hex,
  slices,
  slice,
  tone,
}: WordProps): ReactNode {
  const [width, digits] = [VALUE_WIDTH / slices, 8 / slices];
  return (
    <g className={tone} data-testid={`unit-${WORD_NAMES[row]}`}>
      {Array.from({ length: slices }, (_, place) => (
        <g key={place}>
          <rect
            className={slices - 1 - place === slice ? 'cell marked' : 'cell'}
            x={VALUE_X + place * width}
            y={rowY(row) - 18}
            width={width - 2}
            height={36}
            rx={4}
          />
          <Label
            className="mono"
            x={VALUE_X + (place + 0.5) * width - 1}
            y={rowY(row)}
            fontSize={24}
          >
            {hex.slice(place * digits, (place + 1) * digits)}
          </Label>
        </g>
      ))}
      <Wire
        plain
        tone={lit(slice !== undefined, tone)}
        points={[
          [VALUE_X + VALUE_WIDTH, rowY(row)],
          [MUX_X, rowY(row)],
        ]}
      />
      <Register
        name={`${WORD_NAMES[row]}`}
        signal={signal}
        x={BAR_X}
        y={rowY(row)}
        height={38}
        reach={[4, VALUE_WIDTH + 5]}
      />
    </g>
  );
});

interface OperatorProps {
  kind: SliceOperation['kind'];
  operation: SliceOperation | undefined;
  width: number;
  tone: Tone;
}

const Operator = memoByValue(function Operator({
  kind,
  operation,
  width,
  tone,
}: OperatorProps): ReactNode {
  const y = OPERATOR_Y[kind];
  const active = operation?.kind === kind ? operation : undefined;
  const Glyph = kind === 'add' ? Adder : Xor;
  return (
    <g className={lit(active !== undefined, tone)}>
      {[-9, 9].map((offset) => (
        <Wire
          key={offset}
          points={[
            [MUX_X + 24, y + offset],
            [OPERATOR_X - OPERATOR_RADIUS, y + offset],
          ]}
        />
      ))}
      <Glyph x={OPERATOR_X} y={y} radius={OPERATOR_RADIUS} />
      <Wire
        points={[
          [OPERATOR_X + OPERATOR_RADIUS, y],
          [RESULT_X - 8, y],
        ]}
      />
      {active ? (
        <>
          {width < 32 && (
            <text className="mono" x={RESULT_X} y={y - 24}>
              {kind === 'add'
                ? [...active.operands, active.carryIn].join('+')
                : active.operands.join(' xor ')}
            </text>
          )}
          <text className="mono strong" x={RESULT_X} y={y} fontSize={24}>
            {active.result}
          </text>
          <text x={RESULT_X} y={y + 24}>
            to {WORD_NAMES[active.target]}
            {active.rotation
              ? `, then «${active.rotation}`
              : width < 32 && `, ${bitRange(active, width)}`}
          </text>
        </>
      ) : (
        <text className="soft" x={RESULT_X} y={y}>
          {width}-bit {kind === 'add' ? 'adder' : 'XOR bank'}
        </text>
      )}
    </g>
  );
});

/** The carry leaves the adder, waits a cycle in its register, and enters again. */
const StoredCarry = memoByValue(function StoredCarry({
  unit: { carry, operation },
  signal,
}: {
  unit: UnitSnapshot;
  signal: string;
}): ReactNode {
  const bottom = OPERATOR_Y.add + OPERATOR_RADIUS;
  const usedCarry = operation?.kind === 'add' && operation.carryIn === 1;
  return (
    <g>
      <Wire
        tone={lit(carry === 1, 'tone-accent')}
        points={[
          [OPERATOR_X - 12, bottom],
          [OPERATOR_X - 12, bottom + 18],
          [OPERATOR_X - 36, bottom + 18],
          [OPERATOR_X - 36, CARRY_Y],
          [OPERATOR_X - 14, CARRY_Y],
        ]}
      />
      <Wire
        tone={lit(usedCarry, 'tone-accent')}
        points={[
          [OPERATOR_X + 12, CARRY_Y - 16],
          [OPERATOR_X + 12, bottom],
        ]}
      />
      <rect
        className={carry ? 'cell marked tone-accent' : 'cell'}
        x={OPERATOR_X - 2}
        y={CARRY_Y - 16}
        width={28}
        height={32}
        rx={4}
      />
      <Label
        className="mono strong"
        x={OPERATOR_X + 12}
        y={CARRY_Y}
        fontSize={24}
        data-testid="carry"
      >
        {carry}
      </Label>
      <text x={RESULT_X} y={CARRY_Y}>
        stored carry
      </text>
      <Register
        name="carry"
        signal={signal}
        x={OPERATOR_X - 14}
        y={CARRY_Y}
        height={34}
        reach={[4, 34]}
      />
    </g>
  );
});

interface SequentialUnitProps {
  snapshot: IterativeSnapshot;
  unit: UnitSnapshot;
  roles: SequentialUnitRoles;
}

/** Four word registers that take turns on one adder and one XOR bank. */
export function SequentialUnit({ snapshot, unit, roles }: SequentialUnitProps): ReactNode {
  const { adderWidth } = snapshot.design.drawing;
  const { operation } = unit;
  const tone = laneTone(unit.lane);
  return (
    <g>
      <Mux
        x={MUX_X}
        y={rowY(0) - 22}
        width={24}
        height={rowY(3) - rowY(0) + 44}
        tone={lit(operation !== undefined, tone)}
      />
      {roles.registers.map((signal, row) => {
        const slice =
          row === operation?.target || row === operation?.source ? operation.slice : undefined;
        return (
          <Word
            key={signal}
            row={row}
            signal={signal}
            hex={snapshot.after.hex(signal)}
            slices={32 / adderWidth}
            slice={slice}
            tone={tone}
          />
        );
      })}
      <Operator kind="add" operation={operation} width={adderWidth} tone={tone} />
      <Operator kind="xor" operation={operation} width={adderWidth} tone={tone} />
      <Target name="adder" signal={roles.sum} {...around(OPERATOR_X, OPERATOR_Y.add, 26)} />
      <Target name="XOR bank" signal={roles.mixed} {...around(OPERATOR_X, OPERATOR_Y.xor, 26)} />
      {adderWidth < 32 && <StoredCarry unit={unit} signal={roles.carry} />}
    </g>
  );
}
