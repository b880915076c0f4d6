import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { roundKind } from '../../snapshots/snapshot.ts';
import type { PipelinedSnapshot } from './snapshot.ts';
import { Adder, Label, lit, Mux, Wire, Xor } from '../../../ui/glyphs.tsx';
import type { Point } from '../../../ui/glyphs.tsx';
import { BlockToken, keyed } from './BlockToken.tsx';
import { CONFIG_OUTPUT_X, ConfigRegisters } from '../../schematic/ConfigRegisters.tsx';
import { LOGIC } from '../../schematic/logic.ts';
import { LOOP_INPUT_OFFSET, LOOP_MUX, pipelineLayout, WAITING_STOP, WAITING_X } from './layout.ts';
import type { PipelineLayout, Slot } from './layout.ts';
import { BAR_WIDTH, Register } from '../../schematic/Register.tsx';
import { RoundGlyphs } from '../../schematic/RoundGlyph.tsx';
import type { Round } from '../../schematic/RoundGlyph.tsx';
import { range } from '../../../core/range.ts';
import { around, Target } from '../../schematic/Target.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

type PartProps<Shown extends keyof PipelinedSnapshot> = Pick<PipelinedSnapshot, Shown> & {
  layout: PipelineLayout;
};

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

const OutputStage = memoByValue(function OutputStage({
  design,
  output,
  layout,
  slot,
}: PartProps<'design' | 'output'> & { slot: Slot }): ReactNode {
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
});

function wireInto({ slots, rowY, loops, between }: PipelineLayout, index: number): Point[] {
  const [previous, slot] = [slots[index - 1], slots[index]];
  const start: Point = previous
    ? [previous.registerX, previous.y]
    : [loops ? LOOP_MUX.x : CONFIG_OUTPUT_X, rowY];
  return slot ? [start, ...between(index - 1, index), [slot.registerX, slot.y]] : [];
}

/** They light up together, by their group's tone. Timing follows each, so they are not one path. */
const StageWires = memoByValue(function StageWires({
  layout,
  into,
}: {
  layout: PipelineLayout;
  into: number[];
}): ReactNode {
  return into.map((index) => <Wire key={index} plain points={wireInto(layout, index)} />);
});

/** The stages that hold a block, and the others. */
function byFilling(filled: boolean[]): [number[], number[]] {
  const stages = range(filled.length);
  return [stages.filter((stage) => filled[stage]), stages.filter((stage) => !filled[stage])];
}

const Wiring = memoByValue(function Wiring({
  filled,
  advanced,
  wrapped,
  leaving,
  layout,
}: PartProps<'advanced' | 'wrapped'> & { filled: boolean[]; leaving: boolean }): ReactNode {
  const { slots, rowY, loops, between } = layout;
  const last = slots[filled.length - 1];
  const entering = advanced && !wrapped;
  const [full, empty] = byFilling(filled);
  return (
    <g className="instant">
      <g className={lit(advanced)}>
        <StageWires layout={layout} into={full} />
      </g>
      <g className={lit(false)}>
        <StageWires layout={layout} into={empty} />
      </g>
      <Wire plain tone={lit(leaving, 'tone-output')} points={wireInto(layout, filled.length)} />
      {loops && last && (
        <>
          <Wire
            tone={lit(wrapped)}
            points={[
              [last.registerX, last.y],
              ...between(filled.length - 1, 0),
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
});

const Stages = memoByValue(function Stages({
  design,
  stages,
  advanced,
  layout,
  hidden,
}: PartProps<'design' | 'stages' | 'advanced'> & { hidden: boolean }): ReactNode {
  const [full, empty] = byFilling(stages.map((held) => held !== undefined));
  const roundOf = (index: number): Round => ({
    x: layout.slots[index]?.logicX ?? 0,
    y: layout.slots[index]?.y ?? 0,
    diagonal: (stages[index]?.round ?? index + 1) % 2 === 0,
  });
  return (
    <>
      <RoundGlyphs rounds={full.map(roundOf)} size={layout.size} active={advanced} />
      <RoundGlyphs rounds={empty.map(roundOf)} size={layout.size} active={false} />
      {design.drawing.roles.stages.map(({ register }, index) => {
        const [held, slot] = [stages[index], layout.slots[index]];
        const lines = held
          ? [`round ${held.round}`, roundKind(held.round)]
          : [hidden ? '?' : 'empty'];
        return (
          slot && (
            <g key={index} data-stage={index + 1} data-holds={held?.block}>
              <StageFrame
                slot={slot}
                layout={layout}
                name={`stage ${index + 1}`}
                signal={register}
                logic={LOGIC.stageRound(register)}
                lines={lines}
              />
            </g>
          )
        );
      })}
    </>
  );
});

const Tokens = memoByValue(function Tokens({
  stages,
  waiting,
  layout,
  followed,
}: PartProps<'stages' | 'waiting'> & { followed: number | undefined }): ReactNode {
  const { roomy } = layout;
  const stops = stages.flatMap((held, stop) => (held ? [{ block: held.block, stop }] : []));
  if (waiting) stops.push({ block: waiting, stop: WAITING_STOP });

  return keyed(stops, stages.length + 1).map(([key, { block, stop }]) => {
    const look = block === followed ? 'followed' : 'inside';
    return (
      <BlockToken
        key={key}
        block={block}
        stop={stop}
        look={stop === WAITING_STOP ? 'waiting' : look}
        radius={roomy && stop !== WAITING_STOP ? 23 : 15}
        layout={layout}
      />
    );
  });
});

const BLANK = { advanced: false, wrapped: false, output: undefined, waiting: undefined };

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
  const { stages, advanced, wrapped, output, waiting } = hidden
    ? { ...BLANK, stages: actual.stages.map(() => undefined) }
    : actual;
  const outputSlot = layout.slots[stages.length];

  return (
    <>
      <Wiring
        {...{ layout, advanced, wrapped }}
        filled={stages.map((held) => held !== undefined)}
        leaving={output !== undefined}
      />
      <ConfigRegisters
        port={design.drawing.roles.port}
        written={actual.written}
        y={layout.rowY}
        feeding={advanced && !wrapped}
      />
      {waiting && (
        <Label className="soft" x={WAITING_X + 4} y={layout.rowY - 32}>
          next
        </Label>
      )}
      <Stages {...{ design, stages, advanced, layout, hidden }} />
      {outputSlot && <OutputStage {...{ design, output, layout }} slot={outputSlot} />}
      <Tokens key={design.id} {...{ stages, waiting, layout, followed }} />
    </>
  );
}
