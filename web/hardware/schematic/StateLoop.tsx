/** What iterative and unrolled schematics share: a state register that its own logic overwrites. */
import type { ReactNode } from 'react';
import type { IterativeSnapshot } from '../families/iterative/snapshot.ts';
import type { UnrolledSnapshot } from '../families/unrolled/snapshot.ts';
import { Adder, Junction, lit, Mux, Wire } from '../../ui/glyphs.tsx';
import type { Point, Tone } from '../../ui/glyphs.tsx';
import { CONFIG_OUTPUT_X, ConfigRegisters } from './ConfigRegisters.tsx';
import { LOGIC } from './logic.ts';
import { BAR_WIDTH, Register } from './Register.tsx';
import { StateMatrix } from './StateMatrix.tsx';
import { around, Target } from './Target.tsx';
import { memoByValue } from '../../ui/memoByValue.ts';

export const MIDDLE_Y = 170;
export const OUTPUT_Y = 352;
const ROW_PITCH = 52;
export const MATRIX = {
  x: 198,
  y: MIDDLE_Y - 2 * ROW_PITCH,
  right: 198 + 4 * 108,
  bottom: MIDDLE_Y + 2 * ROW_PITCH,
};
export const MUX = { x: 138, y: MIDDLE_Y - 66, width: 26, height: 132 };
export const MUX_INPUTS = { rounds: MIDDLE_Y - 44, load: MIDDLE_Y, sum: MIDDLE_Y + 44 };
export const RETURN_X = 118;
export const SUM_X = 410;
const STATE_BAR_X = MATRIX.x - BAR_WIDTH - 2;

export function rowY(row: number): number {
  return MATRIX.y + (row + 0.5) * ROW_PITCH;
}

/** The adders that join the state with the initial state. */
export const FinalSum = memoByValue(function FinalSum({ tone }: { tone: Tone }): ReactNode {
  return (
    <g className={tone}>
      <Wire
        points={[
          [STATE_BAR_X + BAR_WIDTH, OUTPUT_Y],
          [SUM_X - 16, OUTPUT_Y],
        ]}
      />
      <Wire
        points={[
          [SUM_X, MATRIX.bottom],
          [SUM_X, OUTPUT_Y - 16],
        ]}
      />
      <Adder x={SUM_X} y={OUTPUT_Y} radius={16} />
      <Target name="final sum" signal={LOGIC.finalSum} {...around(SUM_X, OUTPUT_Y, 21)} />
    </g>
  );
});

interface StateLoopProps {
  snapshot: IterativeSnapshot | UnrolledSnapshot;
  selected: keyof typeof MUX_INPUTS | undefined;
  title: string;
  /** Where the rounds' results start their way back. */
  resultsFrom: Point;
  laneOf?: (word: number) => number | undefined;
}

type LoopProps = Omit<StateLoopProps, 'snapshot' | 'laneOf'> &
  Pick<StateLoopProps['snapshot'], 'design' | 'written'>;

const Loop = memoByValue(function Loop({
  design,
  written,
  selected,
  title,
  resultsFrom,
}: LoopProps): ReactNode {
  const { roles } = design.drawing;
  const loading = lit(selected === 'load');
  const returnPath: Point[] = [
    resultsFrom,
    [1232, resultsFrom[1]],
    [1232, 8],
    [RETURN_X, 8],
    [RETURN_X, MUX_INPUTS.rounds],
    [MUX.x, MUX_INPUTS.rounds],
  ];
  return (
    <g>
      <Wire tone={lit(selected === 'rounds')} points={returnPath} />
      <Wire
        tone={loading}
        points={[
          [CONFIG_OUTPUT_X, MIDDLE_Y],
          [MUX.x, MIDDLE_Y],
        ]}
      />
      <Wire
        tone={loading}
        points={[
          [CONFIG_OUTPUT_X, MIDDLE_Y],
          [CONFIG_OUTPUT_X, OUTPUT_Y],
          [STATE_BAR_X, OUTPUT_Y],
        ]}
      />
      <Junction x={CONFIG_OUTPUT_X} y={MIDDLE_Y} tone={loading} />
      <ConfigRegisters
        port={roles.port}
        written={written}
        y={MIDDLE_Y}
        feeding={selected === 'load'}
      />
      <Mux
        {...MUX}
        tone={lit(selected !== undefined)}
        selected={selected && MUX_INPUTS[selected]}
      />
      <Wire
        tone={lit(selected !== undefined)}
        points={[
          [MUX.x + MUX.width, MIDDLE_Y],
          [STATE_BAR_X, MIDDLE_Y],
        ]}
      />

      <text x={STATE_BAR_X} y={MATRIX.y - 20}>
        state<tspan className="strong">{title && `: ${title}`}</tspan>
      </text>
      <Register
        name="state"
        signal={roles.state.register}
        x={STATE_BAR_X}
        y={MIDDLE_Y}
        height={4 * ROW_PITCH - 4}
        reach={[6, 4 * 108 + 6]}
      />

      <text x={STATE_BAR_X} y={OUTPUT_Y - 36}>
        initial state
      </text>
      <Register
        name="initial state"
        signal={roles.initial}
        x={STATE_BAR_X}
        y={OUTPUT_Y}
        height={40}
      />
    </g>
  );
});

export function StateLoop({
  snapshot: { design, written, after },
  laneOf,
  ...loop
}: StateLoopProps): ReactNode {
  return (
    <>
      <StateMatrix
        x={MATRIX.x}
        y={MATRIX.y}
        pitch={[108, ROW_PITCH]}
        words={after.words(design.drawing.roles.state.words)}
        laneOf={laneOf}
      />
      <Loop {...loop} design={design} written={written} />
    </>
  );
}
