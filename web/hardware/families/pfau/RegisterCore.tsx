import type { ReactNode } from 'react';
import { roundKind } from '../../snapshots/snapshot.ts';
import { ROTATIONS } from './snapshot.ts';
import type { PfauSnapshot } from './snapshot.ts';
import { Label, laneTone, lit, Mux, Wire } from '../../../ui/glyphs.tsx';
import type { Point, Tone } from '../../../ui/glyphs.tsx';
import { laneOfWord, RoundGlyph } from '../../schematic/RoundGlyph.tsx';
import { StateMatrix } from '../../schematic/StateMatrix.tsx';
import { Target } from '../../schematic/Target.tsx';
import { Cell, CELL_BAR, lineText } from './Cell.tsx';
import { CoreTabs } from './CoreTabs.tsx';
import type { CoreChoice } from './CoreTabs.tsx';
import { FINAL_ADDER, MAIN_Y, ROUNDS_LEFT } from './layout.ts';
import { Tokens } from './Tokens.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

const LANE_PITCH = 62;
const MUX = { x: ROUNDS_LEFT, y: MAIN_Y - 26, width: 24, height: 3 * LANE_PITCH + 52 };
const LOOP_INPUT_Y = MAIN_Y + 3 * LANE_PITCH;
const LOOP = { left: 160, y: 352, right: 566 };
const ADDER_X = 276;
const CHOICE = { x: 404, pitch: 34 };
const STATE = { x: 596, y: 142 };
const TOKEN: Point = [ADDER_X + CELL_BAR, MAIN_Y + 1.5 * LANE_PITCH];

const laneY = (lane: number): number => MAIN_Y + lane * LANE_PITCH;

/** All four rotations are wired, and a multiplexer picks one. */
const RotationChoice = memoByValue(function RotationChoice({
  y,
  line,
  tone,
}: {
  y: number;
  line?: number;
  tone: Tone;
}): ReactNode {
  return ROTATIONS.map((bits, place) => (
    <g key={bits} className={lit(place === line, tone)}>
      <rect
        className="part"
        x={CHOICE.x + place * CHOICE.pitch}
        y={y - 14}
        width={CHOICE.pitch - 3}
        height={28}
        rx={7}
      />
      <Label
        className={place === line ? 'strong' : 'soft'}
        x={CHOICE.x + (place + 0.5) * CHOICE.pitch - 1.5}
        y={y}
      >
        {bits}
      </Label>
    </g>
  ));
});

/** Four cells looped back on themselves, and the matrix that their registers hold. */
export function RegisterCore({
  snapshot,
  core,
  onCore,
}: CoreChoice & { snapshot: PfauSnapshot }): ReactNode {
  const { design, turns, advanced, entered, finalised, after } = snapshot;
  const roles = design.drawing.roles.registerCores[core];
  if (!roles) return null;
  const turn = turns[core];
  const working = advanced && turn !== undefined;
  const loaded = working && turn.block === entered;
  const looped = working && !loaded;
  const turned = looped && turn.line === 0;
  const diagonal = (turn?.round ?? 1) % 2 === 0;
  // Lines 1 and 3 change rows a and d; the others, b and c.
  const changed = (word: number): boolean =>
    [0, 3].includes(word >> 2) === ((turn?.line ?? 0) % 2 === 0);

  return (
    <>
      <CoreTabs
        work={turns.map((held) => held && `block ${held.block}, line ${held.line + 1}`)}
        core={core}
        onCore={onCore}
      />
      <Wire
        tone={lit(finalised !== undefined, 'tone-output')}
        points={[
          [LOOP.right, MAIN_Y],
          [FINAL_ADDER[0] - 17, MAIN_Y],
        ]}
      />
      {roles.cells.map((cell, lane) => {
        const [y, tone] = [laneY(lane), lit(working, laneTone(lane))];
        return (
          <g key={lane}>
            <Wire
              plain
              tone={tone}
              points={[
                [MUX.x + MUX.width, y],
                [LOOP.right, y],
              ]}
            />
            <Label className="soft" x={ADDER_X - 42} y={y - 16}>
              Q{lane + 1}
            </Label>
            <Cell
              name={`cell ${lane + 1}`}
              roles={cell}
              x={ADDER_X}
              y={y}
              barHeight={54}
              tone={tone}
            />
            <RotationChoice y={y} line={turn?.line} tone={tone} />
            <Target
              name={`cell ${lane + 1} rotation`}
              signal={cell.rotated}
              x={CHOICE.x - 4}
              y={y - 18}
              width={4 * CHOICE.pitch + 5}
              height={36}
            />
          </g>
        );
      })}
      <Label className="strong" x={ADDER_X + CELL_BAR} y={54}>
        {lineText(turn?.line ?? 0)}
      </Label>
      <Label className="soft" x={CHOICE.x + 2 * CHOICE.pitch} y={54}>
        rotate by
      </Label>

      <Wire
        tone={lit(looped)}
        points={[
          [LOOP.right, MAIN_Y],
          [LOOP.right, LOOP.y],
          [LOOP.left, LOOP.y],
          [LOOP.left, LOOP_INPUT_Y],
          [MUX.x, LOOP_INPUT_Y],
        ]}
      />
      <RoundGlyph x={TOKEN[0] + 40} y={LOOP.y} size={44} diagonal={diagonal} active={turned} />
      <Label className={turned ? 'strong' : 'soft'} x={TOKEN[0] + 40} y={LOOP.y + 40}>
        {turned ? `the words turn into ${roundKind(turn.round)}s` : 'the words turn after line 4'}
      </Label>
      <Mux
        {...MUX}
        tone={lit(working)}
        selected={working ? (loaded ? MAIN_Y : LOOP_INPUT_Y) : undefined}
      />
      <Target name="input multiplexers" signal={roles.operands} {...MUX} />

      <g data-testid="state-panel">
        <text x={STATE.x + 2} y={STATE.y + 12}>
          <tspan className="strong">{turn ? `block ${turn.block}` : 'no block'}</tspan>
          {turn && `: round ${turn.round}, ${roundKind(turn.round)}, line ${turn.line + 1} of 4`}
        </text>
        <StateMatrix
          x={STATE.x}
          y={STATE.y + 28}
          pitch={[101, 52]}
          words={turn && after.words(roles.words)}
          laneOf={(word) => (turn && changed(word) ? laneOfWord(word, diagonal) : undefined)}
        />
      </g>
      <Tokens
        key={`${design.id} ${core}`}
        snapshot={snapshot}
        inside={turn ? [{ block: turn.block, stop: 0 }] : []}
        radius={21}
        positionOf={() => TOKEN}
        cornersAfter={() => [
          [LOOP.right, TOKEN[1]],
          [LOOP.right, MAIN_Y],
        ]}
      />
    </>
  );
}
