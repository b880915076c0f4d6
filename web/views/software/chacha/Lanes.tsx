/** A lane for each implementation, with a tile for each block that it finishes while the software does one. */
import type { ReactNode } from 'react';
import { rounded } from '../../../core/text/numbers.ts';
import { range } from '../../../core/range.ts';
import { Title } from '../drawing/typesetting.tsx';
import { HALF } from '../scene.ts';

const TRACK = { width: HALF - 4, height: 28, top: 58, down: 64 };
/** Narrower tiles would flicker, so they are drawn as one bar. */
const NARROWEST = 2.5;

export interface Lane {
  id: string;
  name: string;
  detail: string;
  /** The blocks that fill the whole track. */
  blocks: number;
}

/** Less than a block is never rounded to none, or to a whole one. */
export function blocksText(blocks: number): string {
  const number = rounded(
    blocks < 1 ? Math.min(0.99, Number(blocks.toPrecision(2))) : Number(blocks.toFixed(1)),
  );
  return `${number} ${number === '1' ? 'block' : 'blocks'}`;
}

/** The blocks that are finished, and the part of one that is not. */
function Tiles({ blocks, y }: { blocks: number; y: number }): ReactNode {
  const pitch = TRACK.width / blocks;
  const tile = (left: number, width: number): string =>
    `M${2 + left} ${y}h${width}v${TRACK.height}H${2 + left}z`;
  if (pitch < NARROWEST) return <path className="solid" d={tile(0, TRACK.width)} />;
  const [whole, gap] = [Math.floor(blocks), Math.min(3, pitch * 0.35)];
  return (
    <>
      <path
        className="solid"
        d={range(whole)
          .map((at) => tile(at * pitch, pitch - gap))
          .join('')}
      />
      <path className="unfinished" d={tile(whole * pitch, TRACK.width - whole * pitch)} />
    </>
  );
}

interface LanesProps {
  title: string;
  /** The software's comes first. */
  lanes: readonly Lane[];
  /** From 0 to 1. */
  progress: number;
  notes: readonly string[];
}

export function Lanes({ title, lanes, progress, notes }: LanesProps): ReactNode {
  const reached = 2 + progress * TRACK.width;
  return (
    <>
      <Title>{title}</Title>
      {lanes.map(({ id, name, detail, blocks }, row) => {
        const y = TRACK.top + row * TRACK.down;
        const box = { y: y + 4, height: TRACK.height };
        return (
          <g key={id} className={row === 0 ? 'tone-ink' : 'tone-block'} data-lane={id}>
            <text x={0} y={y - 10}>
              <tspan className="strong">{name}</tspan> <tspan className="soft">{detail}</tspan>
            </text>
            {progress > 0 && (
              <>
                <text className="strong" x={HALF} y={y - 10} textAnchor="end">
                  {blocksText(blocks * progress)}
                </text>
                <Tiles blocks={blocks} y={box.y} />
              </>
            )}
            <rect className="cover" x={reached} width={HALF - 2 - reached} {...box} />
            <rect className="rule" x={2} width={TRACK.width} {...box} />
          </g>
        );
      })}
      {notes.map((note, row) => (
        <text key={note} className="soft" x={0} y={499 + 24 * row}>
          {note}
        </text>
      ))}
    </>
  );
}
