import type { ReactNode } from 'react';
import type { IterativeDesign, UnrolledDesign } from '../../core/design.ts';
import type { IterativeSnapshot } from '../families/iterative/snapshot.ts';
import type { UnrolledSnapshot } from '../families/unrolled/snapshot.ts';
import { Label, lit, RegisterBar } from '../../ui/glyphs.tsx';
import { QUARTER_ROUND_OPERATIONS, roundsDone, stepName } from '../snapshots/progress.ts';
import { range } from '../../core/range.ts';
import {
  Caption,
  CAPTION_Y,
  DIGIT_WIDTH,
  NARROWEST_ROW,
  PART_HEIGHT,
  PARTS_MIDDLE,
  PARTS_Y,
} from './parts.tsx';
import type { MiniatureProps } from './parts.tsx';

/** Each addition of a quarter round waits for the one before. */
const ROUND_ADDITIONS = QUARTER_ROUND_OPERATIONS / 2;

function roundsCaption(
  snapshot: IterativeSnapshot | UnrolledSnapshot,
  perCycle: number,
): string | undefined {
  const { block, round, step } = snapshot;
  if (!block) return undefined;
  if (round)
    return perCycle > 1
      ? `block ${block}, rounds ${round}–${round + perCycle - 1}`
      : `block ${block}, round ${round}`;
  if (step === 'awaitEdge') return `block ${block} waits`;
  return step === 'load' ? `block ${block} loads` : `block ${block} is ready`;
}

/** The rounds of a block, with a register after as many as one cycle does. */
export function Rounds({
  design,
  snapshot,
  width,
}: MiniatureProps<
  IterativeDesign | UnrolledDesign,
  IterativeSnapshot | UnrolledSnapshot
>): ReactNode {
  const { drawing } = design;
  const unrolled = drawing.kind === 'unrolled';
  const perCycle = unrolled ? drawing.unroll : 1;
  const rule = unrolled ? `${perCycle} rounds a slow cycle` : `A ${stepName(drawing)} a cycle`;
  const pitch = width / design.cipher.rounds;
  const done = snapshot ? roundsDone(snapshot) : 0;
  const active = snapshot?.round ? Math.floor((snapshot.round - 1) / perCycle) : undefined;
  // Between slow edges, a sweep shows how much of the slow period has passed.
  const { clockRatio } = design.protocol;
  const swept = snapshot?.step === 'settle' ? ((snapshot.cycle - 1) % clockRatio) / clockRatio : 0;
  const passWidth = perCycle * pitch - 8;
  const roundWidth = passWidth / perCycle;
  // Where two digits are wider than a round, only some rounds are numbered.
  const numbered = (round: number): boolean =>
    roundWidth >= 2 * DIGIT_WIDTH + 8 || round === 1 || (perCycle > 1 && round % 5 === 0);
  return (
    <>
      <Caption rule={rule} now={snapshot && roundsCaption(snapshot, perCycle)} />
      {width >= NARROWEST_ROW && (
        <text x={width} y={CAPTION_Y} textAnchor="end" className="soft">
          {ROUND_ADDITIONS * perCycle} chained additions
        </text>
      )}
      {range(design.cipher.rounds / perCycle).map((pass) => (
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
