import type { ReactNode } from 'react';
import { roundKind } from '../../snapshots/snapshot.ts';
import { LINES, ROTATIONS } from './snapshot.ts';
import type { MemoryCore as CoreState, PfauSnapshot, QuarterTurn } from './snapshot.ts';
import { Label, laneTone, lit, Mux, Rotation, Wire } from '../../../ui/glyphs.tsx';
import type { Point } from '../../../ui/glyphs.tsx';
import { BAR_WIDTH, Register } from '../../schematic/Register.tsx';
import { Target } from '../../schematic/Target.tsx';
import { Cell, CELL_BAR, lineText } from './Cell.tsx';
import { CoreTabs } from './CoreTabs.tsx';
import type { CoreChoice } from './CoreTabs.tsx';
import { FINAL_ADDER, MAIN_Y, ROUNDS_LEFT } from './layout.ts';
import { BANK, RamBank } from './RamBank.tsx';
import { Tokens } from './Tokens.tsx';
import type { Token } from './Tokens.tsx';

const MUX = { x: ROUNDS_LEFT, y: MAIN_Y - 36, width: 20, height: 72 };
const LOOP_INPUT_Y = MAIN_Y + 24;
const FIRST_ADDER_X = 236;
const CELL_PITCH = 193;
const CELL_ROTATION = 136;
const RETURN_X = 994;
const BANK_Y = BANK.y + BANK.height / 2;
const READ: Point = [176, BANK_Y];
const READ_CORNERS: Point[] = [
  [134, BANK_Y],
  [134, LOOP_INPUT_Y + 16],
  [170, LOOP_INPUT_Y + 16],
  [170, LOOP_INPUT_Y],
];

const adderX = (line: number): number => FIRST_ADDER_X + line * CELL_PITCH;

/** Stop 0 is the read registers, and the cells follow. */
function tokenOf({ block, round, lane }: QuarterTurn, stop: number): Token {
  return { key: `${block} ${round} ${lane}`, block, stop, look: stop ? undefined : 'waiting' };
}

function summary({ slots }: CoreState): string | undefined {
  const blocks = slots.flatMap((held) => held?.block ?? []);
  return blocks.length > 0 ? blocks.join(', ') : undefined;
}

/** A pipelined quarter round above the RAMs that it reads and writes. */
export function MemoryCore({
  snapshot,
  core,
  onCore,
}: CoreChoice & { snapshot: PfauSnapshot }): ReactNode {
  const { design, memoryCores, advanced, finalised, after } = snapshot;
  const [roles, state] = [design.drawing.roles.memoryCores[core], memoryCores[core]];
  if (!roles || !state) return null;
  const { cells, read, written } = state;
  const entering = advanced ? cells[0] : undefined;
  const toneOf = (turn: QuarterTurn | undefined): ReturnType<typeof lit> =>
    turn && advanced ? laneTone(turn.lane) : lit(false);

  return (
    <>
      <CoreTabs work={memoryCores.map(summary)} core={core} onCore={onCore} />
      <Wire
        tone={lit(finalised !== undefined, 'tone-output')}
        points={[
          [RETURN_X, MAIN_Y],
          [FINAL_ADDER[0] - 17, MAIN_Y],
        ]}
      />
      <Wire
        tone={lit(written !== undefined)}
        points={[
          [RETURN_X, MAIN_Y],
          [RETURN_X, BANK_Y],
          [BANK.x + BANK.width, BANK_Y],
        ]}
      />
      <Wire plain tone={toneOf(read)} points={[[BANK.x, BANK_Y], READ]} />
      <Wire
        tone={toneOf(entering?.round === 1 ? undefined : entering)}
        points={[READ, ...READ_CORNERS, [MUX.x, LOOP_INPUT_Y]]}
      />
      <Label className="soft" x={READ[0] - 6} y={BANK_Y + 48}>
        read
      </Label>
      <Register
        name="read"
        signal={roles.rams[0]?.read ?? ''}
        x={READ[0] - BAR_WIDTH / 2}
        y={BANK_Y}
        height={60}
        reach={[16, 16]}
      />
      <RamBank core={state} roles={roles} frame={after} />

      {roles.cells.map((cell, line) => {
        const [x, turn] = [adderX(line), cells[line]];
        const [tone, middle] = [toneOf(turn), x + 72];
        return (
          <g key={line} data-cell={line + 1} data-holds={turn?.block}>
            <Wire
              plain
              tone={tone}
              points={[
                [line === 0 ? MUX.x + MUX.width : x - 34, MAIN_Y],
                [line === LINES - 1 ? RETURN_X : x + CELL_PITCH - 34, MAIN_Y],
              ]}
            />
            <Label className="soft" x={middle} y={54}>
              {lineText(line)}
            </Label>
            <Cell
              name={`cell ${line + 1}`}
              roles={cell}
              x={x}
              y={MAIN_Y}
              barHeight={60}
              tone={tone}
            />
            <Rotation x={x + CELL_ROTATION} y={MAIN_Y} bits={ROTATIONS[line] ?? 0} tone={tone} />
            <Label className={turn ? 'strong' : 'soft'} x={middle} y={148}>
              {turn ? `block ${turn.block}, round ${turn.round}` : 'empty'}
            </Label>
            {turn && (
              <Label x={middle} y={170}>
                Q{turn.lane + 1}, a {roundKind(turn.round)}
              </Label>
            )}
          </g>
        );
      })}
      <Mux
        {...MUX}
        tone={lit(entering !== undefined)}
        selected={entering && (entering.round === 1 ? MAIN_Y : LOOP_INPUT_Y)}
      />
      <Target name="input multiplexers" signal={roles.operands} {...MUX} />
      <Tokens
        key={`${design.id} ${core}`}
        snapshot={snapshot}
        inside={[read, ...cells].flatMap((turn, stop) => (turn ? [tokenOf(turn, stop)] : []))}
        radius={19}
        positionOf={(stop) => (stop === 0 ? READ : [adderX(stop - 1) + CELL_BAR, MAIN_Y])}
        cornersAfter={(stop) => (stop === 0 ? [...READ_CORNERS, [MUX.x + MUX.width, MAIN_Y]] : [])}
      />
    </>
  );
}
