import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { roundKind } from '../../snapshots/snapshot.ts';
import type { PipelinedSnapshot } from './snapshot.ts';
import { Adder, Label, lit, Mux, Wire, Xor } from '../../../ui/glyphs.tsx';
import type { Point } from '../../../ui/glyphs.tsx';
import { BlockToken } from './BlockToken.tsx';
import { CONFIG_OUTPUT_X, ConfigRegisters } from '../../schematic/ConfigRegisters.tsx';
import { LOGIC } from '../../schematic/logic.ts';
import { LOOP_INPUT_OFFSET, LOOP_MUX, pipelineLayout, WAITING_STOP, WAITING_X } from './layout.ts';
import type { PipelineLayout, Slot } from './layout.ts';
import { BAR_WIDTH, Register } from '../../schematic/Register.tsx';
import { RoundGlyph } from '../../schematic/RoundGlyph.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

interface PartProps {
  snapshot: PipelinedSnapshot;
  layout: PipelineLayout;
}

const StageFrame = memoByValue(function StageFrame({
  slot,
  layout,
  name,
  signal,
  logic,
  lines,
}: {
  slot: Slot;
  layout: PipelineLayout;
  name: string;
  signal: string;
  logic: string;
  lines: string[];
}): ReactNode {
  const { size, roomy } = layout;
  const height = Math.max(size + 8, 58);
  const middle = (slot.logicX - size / 2 + slot.registerX + 14) / 2;
  const below = slot.y + height / 2 + (roomy ? 18 : 14);
  return (
    <>
      <Label className="soft" x={middle} y={slot.y - height / 2 - 14}>
        {name}
      </Label>
      {lines.slice(0, roomy ? 2 : 1).map((line, row) => (
        <Label
          key={row}
          x={middle}
          y={below + 25 * row}
          className={row === 0 && roomy ? 'strong' : ''}
          fontSize={roomy && row === 0 ? 24 : 18}
        >
          {line}
        </Label>
      ))}
      <Target
        name={`${name} logic`}
        signal={logic}
        {...around(slot.logicX, slot.y, size / 2 + 4)}
      />
      <Register
        name={name}
        signal={signal}
        x={slot.registerX - BAR_WIDTH / 2}
        y={slot.y}
        height={height}
        reach={roomy ? [26, 26] : [15, 15]}
      />
    </>
  );
});

function OutputStage({
  snapshot: { design, output },
  layout,
  slot,
}: PartProps & { slot: Slot }): ReactNode {
  const radius = layout.roomy ? 19 : 10;
  const tone = lit(output !== undefined, 'tone-output');
  const whole = output?.wordCount === 1;
  const lines = output
    ? [whole ? `block ${output.block}` : `word ${output.index + 1}`, `of block ${output.block}`]
    : [];
  return (
    <g>
      <Adder x={slot.logicX - radius * 1.25} y={slot.y} radius={radius} tone={tone} />
      <Xor x={slot.logicX + radius * 1.35} y={slot.y} radius={radius} tone={tone} />
      <StageFrame
        slot={slot}
        layout={layout}
        name={design.drawing.open ? `stage ${design.drawing.stages}` : 'output'}
        signal={design.drawing.roles.port.outputRegister}
        logic={LOGIC.pipelineSum}
        lines={lines}
      />
    </g>
  );
}

function Wiring({ snapshot: { stages, advanced, wrapped, output }, layout }: PartProps): ReactNode {
  const { slots, rowY, loops, between } = layout;
  const last = slots[stages.length - 1];
  const entering = advanced && !wrapped;
  return (
    <g className="instant">
      {slots.map((slot, index) => {
        const previous = slots[index - 1];
        const start: Point = previous
          ? [previous.registerX, previous.y]
          : [loops ? LOOP_MUX.x : CONFIG_OUTPUT_X, rowY];
        const tone =
          index < stages.length
            ? lit(advanced && stages[index] !== undefined)
            : lit(output !== undefined, 'tone-output');
        return (
          <Wire
            key={index}
            plain
            tone={tone}
            points={[start, ...between(index - 1, index), [slot.registerX, slot.y]]}
          />
        );
      })}
      {loops && last && (
        <>
          <Wire
            tone={lit(wrapped)}
            points={[
              [last.registerX, last.y],
              ...between(stages.length - 1, 0),
              [LOOP_MUX.x, rowY + LOOP_INPUT_OFFSET],
            ]}
          />
          <Wire
            plain
            tone={lit(entering)}
            points={[
              [CONFIG_OUTPUT_X, rowY],
              [LOOP_MUX.x, rowY],
            ]}
          />
          <Mux
            {...LOOP_MUX}
            y={rowY - LOOP_MUX.height / 2}
            tone={lit(advanced)}
            selected={advanced ? rowY + (wrapped ? LOOP_INPUT_OFFSET : 0) : undefined}
          />
        </>
      )}
    </g>
  );
}

function Tokens({
  snapshot: { stages, waiting },
  layout,
  followed,
}: PartProps & { followed: number | undefined }): ReactNode {
  const { roomy } = layout;
  const stops = stages.flatMap((held, stop) => (held ? [{ block: held.block, stop }] : []));
  if (waiting) stops.push({ block: waiting, stop: WAITING_STOP });

  // Sorted by number, so that React never reorders an element while it is animating.
  return stops
    .sort((left, right) => left.block - right.block)
    .map(({ block, stop }) => {
      const look = block === followed ? 'followed' : 'inside';
      return (
        <BlockToken
          key={block}
          block={block}
          stop={stop}
          look={stop === WAITING_STOP ? 'waiting' : look}
          radius={roomy && stop !== WAITING_STOP ? 23 : 15}
          layout={layout}
        />
      );
    });
}

interface PipelineStagesProps {
  snapshot: PipelinedSnapshot;
  followed?: number;
  /** Shows the hardware, and nothing of what is in it. */
  hidden?: boolean;
}

/** The stages, and the numbered blocks that fill, loop and drain through them. */
export function PipelineStages({
  snapshot: actual,
  followed,
  hidden = false,
}: PipelineStagesProps): ReactNode {
  const { design } = actual;
  const layout = useMemo(() => pipelineLayout(design), [design]);
  const blank = {
    stages: actual.stages.map(() => undefined),
    advanced: false,
    wrapped: false,
    output: undefined,
    waiting: undefined,
  };
  const snapshot = hidden ? { ...actual, ...blank } : actual;

  return (
    <>
      <Wiring snapshot={snapshot} layout={layout} />
      <ConfigRegisters
        snapshot={snapshot}
        y={layout.rowY}
        feeding={snapshot.advanced && !snapshot.wrapped}
      />
      {snapshot.waiting && (
        <Label className="soft" x={WAITING_X + 4} y={layout.rowY - 32}>
          next
        </Label>
      )}
      {layout.slots.map((slot, index) => {
        const roles = design.drawing.roles.stages[index];
        if (!roles)
          return <OutputStage key={index} snapshot={snapshot} layout={layout} slot={slot} />;
        const held = snapshot.stages[index];
        const lines = held
          ? [`round ${held.round}`, roundKind(held.round)]
          : [hidden ? '?' : 'empty'];
        return (
          <g key={index} data-stage={index + 1} data-holds={held?.block}>
            <RoundGlyph
              x={slot.logicX}
              y={slot.y}
              size={layout.size}
              diagonal={(held?.round ?? index + 1) % 2 === 0}
              active={snapshot.advanced && held !== undefined}
            />
            <StageFrame
              slot={slot}
              layout={layout}
              name={`stage ${index + 1}`}
              signal={roles.register}
              logic={LOGIC.stageRound(roles.register)}
              lines={lines}
            />
          </g>
        );
      })}
      <Tokens key={design.id} snapshot={snapshot} layout={layout} followed={followed} />
    </>
  );
}
