/** What a design's hardware is doing: a caption, and one row of parts under it. */
import type { ReactNode } from 'react';
import type {
  Design,
  IterativeDesign,
  PipelinedDesign,
  UnrolledDesign,
} from '../../hdl/catalogue.ts';
import { WORD_NAMES } from '../moments/iterative.ts';
import type { IterativeMoment } from '../moments/iterative.ts';
import type { PipelinedMoment } from '../moments/pipelined.ts';
import type { Moment } from '../moments/read.ts';
import { bitRange } from '../moments/sentence.ts';
import type { UnrolledMoment } from '../moments/unrolled.ts';
import { Label, laneTone, lit, RegisterBar } from '../ui/glyphs.tsx';
import {
  operationCount,
  operationsDone,
  QUARTER_ROUND_OPERATIONS,
  roundsDone,
  sliceCount,
} from './work.ts';

const CAPTION_Y = 11;
const PARTS_Y = 25;
const PART_HEIGHT = 26;
const PARTS_MIDDLE = PARTS_Y + PART_HEIGHT / 2;
const ROW_HEIGHT = 58;
const DIGIT_WIDTH = 11;
const WORD_WIDTH = 128;
const CARRY_PITCH = 28;
const UNIT_WIDTH = WORD_WIDTH + 20 + 4 * CARRY_PITCH;
/** Below this, a sequential unit's slice and carries go under its operations. */
const NARROWEST_ROW = 660;
const MOST_OPERATIONS = 32;
/** Each addition of a quarter round waits for the one before. */
const ROUND_ADDITIONS = QUARTER_ROUND_OPERATIONS / 2;

interface MiniatureProps<D, M> {
  design: D;
  moment: M | undefined;
  width: number;
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

function Caption({ rule, now }: { rule: string; now: string | undefined }): ReactNode {
  return (
    <text y={CAPTION_Y} className="soft" data-testid="work">
      <tspan className="rule">{rule}</tspan>
      {now && `: ${now}`}
    </text>
  );
}

/** The slice of the word that the first unit has just written, and each unit's stored carry. */
function Unit({
  design,
  moment,
}: Omit<MiniatureProps<IterativeDesign, IterativeMoment>, 'width'>): ReactNode {
  const slices = sliceCount(design);
  const unit = moment?.units[0];
  const operation = unit?.operation;
  const sliceWidth = WORD_WIDTH / slices;
  const sliceX = (slice: number): number => WORD_WIDTH - (slice + 1) * sliceWidth;
  const carriesX = WORD_WIDTH + 20;
  return (
    <>
      <text y={CAPTION_Y} className="soft" data-testid="slice">
        {operation ? bitRange(operation, design.adderWidth) : `${design.adderWidth}-bit adder`}
      </text>
      {range(slices).map((slice) => (
        <rect
          key={slice}
          className={
            operation?.slice === slice ? `cell marked ${laneTone(unit?.lane ?? 0)}` : 'cell'
          }
          x={sliceX(slice)}
          y={PARTS_Y}
          width={sliceWidth - 1}
          height={PART_HEIGHT}
          rx={3}
        />
      ))}
      {operation && (
        <Label
          className="mono"
          x={sliceX(operation.slice) + sliceWidth / 2}
          y={PARTS_MIDDLE}
          data-testid="result"
        >
          {operation.result}
        </Label>
      )}
      <text x={carriesX} y={CAPTION_Y} className="soft">
        stored carry
      </text>
      {slices === 1 ? (
        <text x={carriesX} y={PARTS_MIDDLE} className="soft">
          none
        </text>
      ) : (
        range(design.units).map((index) => {
          const carry = moment?.units[index]?.carry ?? 0;
          return (
            <g key={index} transform={`translate(${carriesX + index * CARRY_PITCH} 0)`}>
              <rect
                className={carry ? 'cell marked tone-accent' : 'cell'}
                y={PARTS_Y}
                width={CARRY_PITCH - 3}
                height={PART_HEIGHT}
                rx={3}
              />
              <Label
                className={carry ? 'strong' : 'soft'}
                x={(CARRY_PITCH - 3) / 2}
                y={PARTS_MIDDLE}
                data-testid="carry"
              >
                {carry}
              </Label>
            </g>
          );
        })
      )}
    </>
  );
}

function operationCaption(moment: IterativeMoment): string | undefined {
  const operation = moment.units[0]?.operation;
  if (!operation) return moment.round ? `round ${moment.round}` : undefined;
  const { target, kind, source } = operation;
  const written = `${WORD_NAMES[target]} ${kind === 'add' ? '+=' : '^='} ${WORD_NAMES[source]}`;
  return `round ${moment.round}, no. ${operationsDone(moment)}, ${written}`;
}

/** A pip for each operation, all of one size, so that a narrower adder has a longer row. */
function Sequential({
  design,
  moment,
  width,
}: MiniatureProps<IterativeDesign, IterativeMoment>): ReactNode {
  const stacked = width < NARROWEST_ROW;
  const gap = 4;
  const room = stacked ? width : width - UNIT_WIDTH - 20;
  const pitch = Math.min(PART_HEIGHT, (room - gap * QUARTER_ROUND_OPERATIONS) / MOST_OPERATIONS);
  const done = moment ? operationsDone(moment) : 0;
  const operating = moment?.step === 'operate';
  return (
    <>
      <Caption
        rule={`${operationCount(design)} operations a ${design.units === 1 ? 'quarter' : 'round'}`}
        now={moment && operationCaption(moment)}
      />
      {range(operationCount(design)).map((pip) => {
        const operation = Math.floor(pip / sliceCount(design));
        const size = pitch - 2.5;
        const current = operating && pip === done - 1;
        // Additions are square and XORs round, as in the schematics.
        return (
          <rect
            key={pip}
            data-testid="pip"
            className={
              current
                ? 'pip solid tone-accent'
                : pip < done
                  ? 'pip solid tone-block'
                  : 'pip waiting'
            }
            x={pip * pitch + operation * gap}
            y={PARTS_Y + 1}
            width={size}
            height={PART_HEIGHT - 2}
            rx={operation % 2 === 0 ? 0 : size / 2}
          />
        );
      })}
      <g transform={stacked ? `translate(0 ${ROW_HEIGHT})` : `translate(${width - UNIT_WIDTH} 0)`}>
        <Unit design={design} moment={moment} />
      </g>
    </>
  );
}

function roundsCaption(
  moment: IterativeMoment | UnrolledMoment,
  perCycle: number,
): string | undefined {
  const { block, round, step } = moment;
  if (!block) return undefined;
  if (round)
    return perCycle > 1
      ? `block ${block}, rounds ${round}–${round + perCycle - 1}`
      : `block ${block}, round ${round}`;
  if (step === 'awaitEdge') return `block ${block} waits`;
  return step === 'load' ? `block ${block} loads` : `block ${block} is ready`;
}

/** The rounds of a block, with a register after as many as one cycle does. */
function Rounds({
  design,
  moment,
  width,
}: MiniatureProps<IterativeDesign | UnrolledDesign, IterativeMoment | UnrolledMoment>): ReactNode {
  const unrolled = design.family === 'unrolled';
  const perCycle = unrolled ? design.unroll : 1;
  const rule = unrolled
    ? `${perCycle} rounds a slow cycle`
    : design.units === 1
      ? 'A quarter round a cycle'
      : 'A round a cycle';
  const pitch = width / design.rounds;
  const done = moment ? roundsDone(moment) : 0;
  const active = moment?.round ? Math.floor((moment.round - 1) / perCycle) : undefined;
  // Between slow edges, a sweep shows how much of the tick has gone.
  const { clockRatio } = design.protocol;
  const swept = moment?.step === 'settle' ? ((moment.cycle - 1) % clockRatio) / clockRatio : 0;
  const passWidth = perCycle * pitch - 8;
  const roundWidth = passWidth / perCycle;
  // Where two digits are wider than a round, only some rounds are numbered.
  const numbered = (round: number): boolean =>
    roundWidth >= 2 * DIGIT_WIDTH + 4 || round === 1 || (perCycle > 1 && round % 5 === 0);
  return (
    <>
      <Caption rule={rule} now={moment && roundsCaption(moment, perCycle)} />
      {width >= NARROWEST_ROW && (
        <text x={width} y={CAPTION_Y} textAnchor="end" className="soft">
          {ROUND_ADDITIONS * perCycle} chained additions
        </text>
      )}
      {range(design.rounds / perCycle).map((pass) => (
        <g key={pass} transform={`translate(${pass * perCycle * pitch} 0)`}>
          <rect className="cell" y={PARTS_Y} width={passWidth} height={PART_HEIGHT} />
          <rect
            className="fill tone-block"
            y={PARTS_Y}
            width={passWidth * Math.max(0, Math.min(1, done / perCycle - pass))}
            height={PART_HEIGHT}
          />
          {pass === active && (
            <>
              <rect
                className="fill tone-accent"
                y={PARTS_Y}
                width={passWidth * swept}
                height={PART_HEIGHT}
              />
              <rect
                className="outline tone-accent"
                y={PARTS_Y}
                width={passWidth}
                height={PART_HEIGHT}
              />
            </>
          )}
          <RegisterBar
            x={passWidth}
            y={PARTS_Y - 2}
            width={5}
            height={PART_HEIGHT + 4}
            tone={lit(pass === active)}
          />
          {range(perCycle)
            .filter((index) => numbered(pass * perCycle + index + 1))
            .map((index) => (
              <Label
                key={index}
                className={pass * perCycle < done || pass === active ? '' : 'soft'}
                x={(index + 0.5) * roundWidth}
                y={PARTS_MIDDLE}
              >
                {pass * perCycle + index + 1}
              </Label>
            ))}
        </g>
      ))}
    </>
  );
}

function Pipeline({
  design,
  moment,
  width,
  blocks,
}: MiniatureProps<PipelinedDesign, PipelinedMoment> & { blocks: number }): ReactNode {
  const pitch = width / design.stages;
  const stageWidth = pitch - 8;
  const held = (moment?.stages ?? []).flatMap((occupant, stage) =>
    occupant
      ? [{ ...occupant, stage, label: `block ${occupant.block}, round ${occupant.round}` }]
      : [],
  );
  // An open pipeline's last stage is the final sum and XOR, busy while a block comes out.
  const leaving = design.open && moment?.output;
  const busy = held.length + (leaving ? 1 : 0);
  const fitting = (...labels: string[]): string | undefined =>
    labels.find((label) => label.length * (label.includes(' ') ? 9 : DIGIT_WIDTH) <= stageWidth);
  // The hardware runs on past the message's last block.
  const toneOf = (block: number): string =>
    moment?.output?.block === block ? 'tone-output' : lit(block <= blocks, 'tone-block');
  const state =
    moment?.advanced === false
      ? `held while block ${moment.output?.block} comes out`
      : `${busy} full`;
  return (
    <>
      <Caption rule={`${design.stages} stages`} now={moment && state} />
      {range(design.stages).map((stage) => (
        <g key={stage} transform={`translate(${stage * pitch} 0)`}>
          <rect className="cell" y={PARTS_Y} width={stageWidth} height={PART_HEIGHT} />
          <RegisterBar
            x={stageWidth}
            y={PARTS_Y - 2}
            width={5}
            height={PART_HEIGHT + 4}
            tone={lit(held.some((occupant) => occupant.stage === stage))}
          />
        </g>
      ))}
      {[...held]
        .sort((a, b) => a.block - b.block)
        .map(({ block, stage, label }) => (
          <g
            key={block}
            className="occupant"
            style={{ transform: `translateX(${stage * pitch}px)` }}
            data-testid="occupant"
          >
            <rect
              className={`cell marked ${toneOf(block)}`}
              y={PARTS_Y}
              width={stageWidth}
              height={PART_HEIGHT}
              rx={3}
            />
            <Label x={stageWidth / 2} y={PARTS_MIDDLE} className={block > blocks ? 'soft' : ''}>
              {fitting(label, `block ${block}`, String(block))}
            </Label>
          </g>
        ))}
      {leaving && (
        <rect
          className="cell marked tone-output"
          x={width - pitch}
          y={PARTS_Y}
          width={stageWidth}
          height={PART_HEIGHT}
          rx={3}
        />
      )}
    </>
  );
}

export function miniatureHeight(design: Design, width: number): number {
  return design.family === 'sequential' && width < NARROWEST_ROW ? 2 * ROW_HEIGHT : ROW_HEIGHT;
}

export function Miniature({
  design,
  moment,
  width,
  blocks,
}: MiniatureProps<Design, Moment> & { blocks: number }): ReactNode {
  if (design.family === 'pipelined')
    return (
      <Pipeline
        blocks={blocks}
        design={design}
        moment={moment?.kind === 'pipelined' ? moment : undefined}
        width={width}
      />
    );
  if (design.family === 'sequential')
    return (
      <Sequential
        design={design}
        moment={moment?.kind === 'iterative' ? moment : undefined}
        width={width}
      />
    );
  return (
    <Rounds
      design={design}
      moment={moment?.kind === 'pipelined' ? undefined : moment}
      width={width}
    />
  );
}
