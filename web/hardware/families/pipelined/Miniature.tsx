import type { ReactNode } from 'react';
import type { PipelinedDesign } from '../../../core/design.ts';
import type { PipelinedSnapshot } from './snapshot.ts';
import { Label, lit, RegisterBar } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import {
  Caption,
  DIGIT_WIDTH,
  PART_HEIGHT,
  PARTS_MIDDLE,
  PARTS_Y,
} from '../../miniature/parts.tsx';
import type { MiniatureProps } from '../../miniature/parts.tsx';

/** The stages and the blocks in them. The message has `blocks` of them. */
export function Pipeline({
  design,
  snapshot,
  width,
  blocks,
}: MiniatureProps<PipelinedDesign, PipelinedSnapshot>): ReactNode {
  const pitch = width / design.drawing.stages;
  const stageWidth = pitch - 8;
  const held = (snapshot?.stages ?? []).flatMap((occupant, stage) =>
    occupant
      ? [{ ...occupant, stage, label: `block ${occupant.block}, round ${occupant.round}` }]
      : [],
  );
  // An open pipeline's last stage is the final sum and XOR, busy while a block comes out.
  const leaving = design.drawing.open && snapshot?.output;
  const numbers = held.map(({ block }) => block);
  const [oldest, newest] = [Math.min(...numbers), Math.max(...numbers)];
  const inside = oldest === newest ? `block ${oldest}` : `blocks ${oldest}–${newest}`;
  const fitting = (...labels: string[]): string | undefined =>
    labels.find((label) => label.length * (label.includes(' ') ? 9 : DIGIT_WIDTH) <= stageWidth);
  // The hardware runs on past the message's last block.
  const toneOf = (block: number): string =>
    snapshot?.output?.block === block ? 'tone-output' : lit(block <= blocks, 'tone-block');
  const state =
    snapshot?.output && !snapshot.advanced
      ? `held while block ${snapshot.output.block} comes out`
      : `${inside} under way`;
  return (
    <>
      <Caption rule={`${design.drawing.stages} stages`} now={held.length > 0 ? state : undefined} />
      {range(design.drawing.stages).map((stage) => (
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
