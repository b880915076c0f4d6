import type { ReactNode } from 'react';
import type { IterativeDesign } from '../../../core/design.ts';
import { bitRange, WORD_NAMES } from './snapshot.ts';
import type { IterativeSnapshot } from './snapshot.ts';
import { Label, laneTone } from '../../../ui/glyphs.tsx';
import {
  operationCount,
  operationsDone,
  QUARTER_ROUND_OPERATIONS,
  sliceCount,
  stepName,
} from '../../snapshots/progress.ts';
import { range } from '../../../core/range.ts';
import {
  Caption,
  CAPTION_Y,
  NARROWEST_ROW,
  PART_HEIGHT,
  PARTS_MIDDLE,
  PARTS_Y,
  ROW_HEIGHT,
} from '../../miniature/parts.tsx';
import type { MiniatureProps } from '../../miniature/parts.tsx';

const WORD_WIDTH = 128;
const CARRY_PITCH = 28;
const UNIT_WIDTH = WORD_WIDTH + 20 + 4 * CARRY_PITCH;
const MOST_OPERATIONS = 32;

/** The slice of the word that the first unit has just written, and each unit's stored carry. */
function Unit({
  design,
  snapshot,
}: Omit<MiniatureProps<IterativeDesign, IterativeSnapshot>, 'width' | 'blocks'>): ReactNode {
  const slices = sliceCount(design);
  const unit = snapshot?.units[0];
  const operation = unit?.operation;
  const sliceWidth = WORD_WIDTH / slices;
  const sliceX = (slice: number): number => WORD_WIDTH - (slice + 1) * sliceWidth;
  const carriesX = WORD_WIDTH + 20;
  return (
    <>
      <text y={CAPTION_Y} className="soft" data-testid="slice">
        {operation
          ? bitRange(operation, design.drawing.adderWidth)
          : `${design.drawing.adderWidth}-bit adder`}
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
        range(design.drawing.units).map((index) => {
          const carry = snapshot?.units[index]?.carry ?? 0;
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

function operationCaption(snapshot: IterativeSnapshot): string | undefined {
  const operation = snapshot.units[0]?.operation;
  if (!operation) return snapshot.round ? `round ${snapshot.round}` : undefined;
  const { target, kind, source } = operation;
  const written = `${WORD_NAMES[target]} ${kind === 'add' ? '+=' : '^='} ${WORD_NAMES[source]}`;
  return `round ${snapshot.round}, no. ${operationsDone(snapshot)}, ${written}`;
}

/** A pip for each operation, all of one size, so that a narrower adder has a longer row. */
export function Sequential({
  design,
  snapshot,
  width,
}: MiniatureProps<IterativeDesign, IterativeSnapshot>): ReactNode {
  const stacked = width < NARROWEST_ROW;
  const gap = 4;
  const room = stacked ? width : width - UNIT_WIDTH - 20;
  const pitch = Math.min(PART_HEIGHT, (room - gap * QUARTER_ROUND_OPERATIONS) / MOST_OPERATIONS);
  const done = snapshot ? operationsDone(snapshot) : 0;
  const operating = snapshot?.step === 'operate';
  return (
    <>
      <Caption
        rule={`${operationCount(design)} operations a ${design.drawing.units === 1 ? 'quarter' : stepName(design.drawing)}`}
        now={snapshot && operationCaption(snapshot)}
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
        <Unit design={design} snapshot={snapshot} />
      </g>
    </>
  );
}
