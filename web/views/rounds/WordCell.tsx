import { memo } from 'react';
import type { ReactNode } from 'react';
import { wordHex } from '../../core/text/hex.ts';
import { Label } from '../../ui/glyphs.tsx';
import { CELL } from './layout.ts';
import { range } from '../../core/range.ts';
import { bitOf } from './stateWords.ts';

const TICK_PITCH = 3.4;

interface WordCellProps {
  name: string;
  note: string;
  value: number;
  /** The bits to mark. */
  changed: number;
  /** `waiting` and `filled` words belong to a quarter round; `active` ones have just been written. */
  look: 'plain' | 'waiting' | 'filled' | 'active';
}

const LOOKS = {
  plain: 'cell',
  waiting: 'cell marked waiting',
  filled: 'cell marked',
  active: 'cell marked active',
};

function ticks(mask: number, height: number): string {
  return range(32)
    .filter((bit) => bitOf(mask, bit))
    .map(
      (bit) =>
        `M${(7 + (31 - bit) * TICK_PITCH).toFixed(1)} ${CELL.height - 7}v${-height}h2.4v${height}z`,
    )
    .join('');
}

/** One word, with a tick under it for each changed bit, the lowest on the right. */
export const WordCell = memo(function WordCell({
  name,
  note,
  value,
  changed,
  look,
}: WordCellProps): ReactNode {
  return (
    <>
      <rect className={LOOKS[look]} width={CELL.width} height={CELL.height} rx={7} />
      <text className="strong" x={8} y={16}>
        {name}
      </text>
      <text className="soft" x={CELL.width - 8} y={16} textAnchor="end">
        {note}
      </text>
      <Label className="mono" x={CELL.width / 2} y={45} fontSize={24} data-testid="word">
        {wordHex(value)}
      </Label>
      {changed !== 0 && (
        <>
          <path className="solid tone-idle" d={ticks(~changed, 2.5)} />
          <path className="solid tone-accent" d={ticks(changed, 12)} />
        </>
      )}
    </>
  );
});
