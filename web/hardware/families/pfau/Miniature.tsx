import type { ReactNode } from 'react';
import type { PfauDesign } from '../../../core/design.ts';
import { LINES } from './snapshot.ts';
import type { PfauSnapshot, Turn } from './snapshot.ts';
import { Label, lit, RegisterBar } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import {
  Caption,
  NARROWEST_ROW,
  PART_HEIGHT,
  PARTS_MIDDLE,
  PARTS_Y,
} from '../../miniature/parts.tsx';
import type { MiniatureProps } from '../../miniature/parts.tsx';

const LETTER_WIDTH = 9;
const GROUP_GAP = 12;

/** The cells' registers, and how many of them make a core or a round. */
function shapeOf({ drawing: { architecture, cores }, cipher: { rounds } }: PfauDesign): {
  rule: string;
  groups: number;
  inGroup: number;
} {
  const several = cores > 1 ? `${cores} cores of ` : '';
  if (architecture === 'register')
    return { rule: `${several}4 cells side by side`, groups: cores, inGroup: 1 };
  if (architecture === 'memory')
    return { rule: `${several}4 cells and 4 RAMs`, groups: cores, inGroup: LINES };
  return { rule: `${LINES * rounds} cells in a row`, groups: rounds, inGroup: LINES };
}

/** The ARX cells and the blocks in them. The message has `blocks` of them. */
export function Pfau({
  design,
  snapshot,
  width,
  blocks,
}: MiniatureProps<PfauDesign, PfauSnapshot>): ReactNode {
  const { rule, groups, inGroup } = shapeOf(design);
  const gap = design.drawing.architecture === 'pipeline' ? 3 : GROUP_GAP;
  const groupPitch = (width + gap - 3) / groups;
  const pitch = (groupPitch - gap) / inGroup;
  const bar = Math.min(5, pitch / 4);
  const turns = [
    ...(snapshot?.turns ?? []),
    ...(snapshot?.memoryCores.flatMap(({ cells }) => cells) ?? []),
  ];
  const [oldest, newest] = [snapshot?.underWay[0]?.block, snapshot?.underWay.at(-1)?.block];
  const inside = oldest === newest ? `block ${oldest}` : `blocks ${oldest}–${newest}`;
  const narrow = width < NARROWEST_ROW;
  const labelOf = ({ block, round, line }: Turn): string | undefined =>
    [
      `block ${block}, round ${round}, line ${line + 1}`,
      `block ${block}, round ${round}`,
      `block ${block}`,
      `${block}`,
    ].find((label) => LETTER_WIDTH * (label.length + 1) <= pitch - bar);
  return (
    <g className="instant">
      <Caption
        rule={narrow && design.drawing.cores > 1 ? rule : `ChaCha${design.cipher.rounds}, ${rule}`}
        now={oldest === undefined ? undefined : narrow ? inside : `${inside} under way`}
      />
      {range(groups * inGroup).map((cell) => {
        const turn = turns[cell];
        const x = Math.floor(cell / inGroup) * groupPitch + (cell % inGroup) * pitch;
        // The hardware runs on past the message's last block.
        const wanted = turn !== undefined && turn.block <= blocks;
        return (
          <g key={cell} transform={`translate(${x} 0)`} data-testid={turn && 'occupant'}>
            <rect
              className={turn ? `cell marked thin ${lit(wanted, 'tone-block')}` : 'cell'}
              y={PARTS_Y}
              width={pitch - bar}
              height={PART_HEIGHT}
            />
            <RegisterBar
              x={pitch - bar}
              y={PARTS_Y - 2}
              width={bar}
              height={PART_HEIGHT + 4}
              tone={lit(turn !== undefined)}
            />
            {turn && (
              <Label x={(pitch - bar) / 2} y={PARTS_MIDDLE} className={wanted ? '' : 'soft'}>
                {labelOf(turn)}
              </Label>
            )}
          </g>
        );
      })}
    </g>
  );
}
