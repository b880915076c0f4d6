import { memo } from 'react';
import type { ReactNode } from 'react';
import type { MemoryCoreRoles } from '../../../../hdl/catalogue/roles/pfau.ts';
import { wordHex } from '../../../core/text/hex.ts';
import type { Frame } from '../../../core/simulation/samples.ts';
import type { Occupant } from '../../snapshots/reader.ts';
import type { MemoryCore, QuarterTurn } from './snapshot.ts';
import { cellClass, Label, laneTone } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { laneOfWord } from '../../schematic/RoundGlyph.tsx';
import { Target } from '../../schematic/Target.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';

const WORD = { across: 55, down: 40 };
const SLOT_PITCH = 4 * WORD.across + 12;
const LABEL_WIDTH = 66;
export const BANK = { x: 216, y: 220, width: LABEL_WIDTH + 3 * SLOT_PITCH - 8, height: 164 };

const slotX = (slot: number): number => BANK.x + LABEL_WIDTH + slot * SLOT_PITCH;
const rowY = (row: number): number => BANK.y + 2 + row * WORD.down;

function hasWord(turn: QuarterTurn | undefined, slot: number, word: number): turn is QuarterTurn {
  return turn?.slot === slot && laneOfWord(word, turn.round % 2 === 0) === turn.lane;
}

function SlotTitle({
  slot,
  held,
  core,
}: {
  slot: number;
  held?: Occupant;
  core: MemoryCore;
}): ReactNode {
  const inCells = core.cells.find((turn) => turn?.slot === slot);
  return (
    <text x={slotX(slot) + 2} y={BANK.y - 16} data-testid="slot">
      <tspan className={held ? 'strong' : 'soft'}>{held ? `block ${held.block}` : 'free'}</tspan>
      {held && (inCells ? `: round ${inCells.round}` : ' waits')}
    </text>
  );
}

interface RamWordProps {
  x: number;
  y: number;
  tone: Tone | undefined;
  className: string;
  text: string;
}

const RamWord = memo(function RamWord({ x, y, tone, className, text }: RamWordProps): ReactNode {
  return (
    <>
      <rect
        className={cellClass(tone)}
        x={x}
        y={y}
        width={WORD.across - 3}
        height={WORD.down - 4}
        rx={5}
      />
      <text
        className={className}
        textAnchor="middle"
        x={x + WORD.across / 2 - 1.5}
        y={y + WORD.down / 2 - 2}
      >
        {text}
      </text>
    </>
  );
});

interface RamBankProps {
  core: MemoryCore;
  roles: MemoryCoreRoles;
  frame: Frame;
}

/** Four RAMs, one above another, with a row of each of three matrices in each. */
export function RamBank({ core, roles, frame }: RamBankProps): ReactNode {
  const { cells, read, written, slots } = core;
  const memories = roles.rams.map(({ memory }) => frame.words(memory));

  function word(slot: number, index: number): ReactNode {
    const [row, column] = [index >> 2, index % 4];
    const away = cells.find((turn) => hasWord(turn, slot, index));
    const marked = away ?? (hasWord(read, slot, index) ? read : undefined);
    const fresh = hasWord(written, slot, index);
    // A column is an earlier block's until the first round has been through it.
    const stored = 4 * (slots[slot]?.round ?? 0) > column;
    const [x, y] = [slotX(slot) + column * WORD.across, rowY(row) + 2];
    const tone = marked ? laneTone(marked.lane) : 'tone-ink';
    const digits = stored ? wordHex(memories[row]?.[4 * slot + column] ?? 0).slice(0, 4) : '';
    return (
      <RamWord
        key={index}
        x={x}
        y={y}
        tone={marked || fresh ? tone : undefined}
        className={away ? 'strong' : fresh ? 'mono strong' : 'mono'}
        text={away ? `Q${away.lane + 1}` : digits}
      />
    );
  }

  return (
    <g className="instant">
      {roles.rams.map(({ memory }, row) => (
        <g key={memory}>
          <rect className="group" x={BANK.x} y={rowY(row)} width={BANK.width} height={WORD.down} />
          <Label x={BANK.x + LABEL_WIDTH / 2} y={rowY(row) + WORD.down / 2}>
            RAM {'abcd'[row]}
          </Label>
        </g>
      ))}
      {slots.map((held, slot) => (
        <g key={slot}>
          <SlotTitle slot={slot} held={held} core={core} />
          {range(16).map((index) => word(slot, index))}
        </g>
      ))}
      {roles.rams.map(({ memory }, row) => (
        <Target
          key={memory}
          name={`RAM ${'abcd'[row]}`}
          signal={memory}
          x={BANK.x}
          y={rowY(row)}
          width={BANK.width}
          height={WORD.down}
        />
      ))}
      <Label className="soft" x={BANK.x + BANK.width / 2} y={BANK.y + BANK.height + 14}>
        A word shows its first four digits, or the quarter round that has it in the cells.
      </Label>
    </g>
  );
}
