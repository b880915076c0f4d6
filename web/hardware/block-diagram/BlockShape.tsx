/** One block of a diagram: a port, a register, an instance, a group of either, or logic. */
import type { ReactNode } from 'react';
import type { Operator } from '../../../build/engine/engine.js';
import { counted } from '../../core/text/numbers.ts';
import { Adder, Hotspot, Label, Mux, Xor } from '../../ui/glyphs.tsx';
import type { Box } from '../../ui/glyphs.tsx';
import type { Block, Member } from './blocks.ts';
import type { Link } from './graph.ts';
import {
  cellsOf,
  CHAIN_GAP,
  gridSize,
  LINE,
  OPERATOR_PITCH,
  PADDING,
  PORT_POINT,
  shortened,
  sizeOf,
  titleOf,
  totalBits,
} from './sizes.ts';
import { memoByValue } from '../../ui/memoByValue.ts';

/** What is lit. A block or a member is lit if it has a note, such as how many bits changed. */
export interface Lighting {
  block: (block: Block) => string | undefined;
  member: (member: Member) => string | undefined;
  link: (link: Link) => boolean;
}

export interface Presses {
  /** The path of the register being inspected. */
  selected?: string | undefined;
  onRegister: (path: string) => void;
  onInstance: (path: string) => void;
}

interface ShapeProps {
  block: Block;
  box: Box;
  /** What `Lighting` gives for the block, and for each of its members. */
  note: string | undefined;
  notes: (string | undefined)[];
  presses?: Presses | undefined;
}

const OPERATOR_ORDER: readonly Operator[] = ['multiply', 'add', 'xor', 'gate', 'multiplex'];

function OperatorGlyph({
  operator,
  x,
  y,
}: {
  operator: Operator;
  x: number;
  y: number;
}): ReactNode {
  if (operator === 'add') return <Adder x={x} y={y} radius={12} />;
  if (operator === 'xor') return <Xor x={x} y={y} radius={12} />;
  if (operator === 'multiplex') return <Mux x={x - 8} y={y - 13} width={16} height={26} />;
  return (
    <Label x={x} y={y} className="strong" fontSize={22}>
      {operator === 'multiply' ? '×' : '&'}
    </Label>
  );
}

function Logic({ block, box }: ShapeProps): ReactNode {
  const x = box.x + box.width / 2;
  const top = box.y + (box.height - sizeOf(block).height) / 2 + PADDING;
  return (
    <>
      <rect className="own-logic" {...box} rx={18} />
      <Label x={x} y={top + LINE / 2} className="soft">
        {block.title}
      </Label>
      {OPERATOR_ORDER.filter((operator) => block.operators?.includes(operator)).map(
        (operator, row) => (
          <OperatorGlyph
            key={operator}
            operator={operator}
            x={x}
            y={top + LINE + (row + 0.5) * OPERATOR_PITCH}
          />
        ),
      )}
    </>
  );
}

function Port({ block, box: { x, y, width, height }, note }: ShapeProps): ReactNode {
  return (
    <g className={note ? 'port lit' : 'port'}>
      <path
        d={`M${x} ${y}h${width - PORT_POINT}l${PORT_POINT} ${height / 2}l${-PORT_POINT} ${height / 2}H${x}z`}
      />
      <Label x={x + (width - PORT_POINT / 2) / 2} y={y + height / 2}>
        {titleOf(block)}
      </Label>
    </g>
  );
}

/** A register has square corners and a clock's wedge. An instance has round ones. */
export function Outline({
  kind,
  lit,
  ...box
}: Box & { kind: Block['kind']; lit?: boolean }): ReactNode {
  return (
    <g className={lit ? `outline ${kind} lit` : `outline ${kind}`}>
      <rect {...box} rx={kind === 'register' ? 0 : 8} />
      {kind === 'register' && <path d={`M${box.x} ${box.y + box.height - 14}l7 5l-7 5z`} />}
    </g>
  );
}

function Press({ block, member, box, notes, presses }: ShapeProps & { member: Member }): ReactNode {
  if (!presses) return null;
  const { name, path } = member;
  const state = notes[block.members.indexOf(member)] ? ', changed' : '';
  return block.kind === 'register' ? (
    <Hotspot
      {...box}
      label={`${name} register${state}`}
      pressed={presses.selected === path}
      onPress={() => presses.onRegister(path)}
    />
  ) : (
    <Hotspot {...box} label={`Open ${name}${state}`} onPress={() => presses.onInstance(path)} />
  );
}

function Members({ top, ...props }: ShapeProps & { top: number }): ReactNode {
  const { block, box, notes } = props;
  const cells = cellsOf(block);
  const left = box.x + (box.width - gridSize(cells).width) / 2;
  return cells.map(({ member, counted, width, height, ...cell }, place) => {
    const [x, y] = [left + cell.x, top + cell.y];
    const note = notes[block.members.indexOf(member)];
    return (
      <g key={member.name} data-member={member.name} data-note={note}>
        <rect className={note ? 'member lit' : 'member'} {...{ x, y, width, height }} rx={3} />
        <Label
          x={x + width / 2}
          y={y + LINE / 2 + 1}
          className={note && !counted ? 'strong' : 'soft'}
        >
          {member.index.join('.')}
        </Label>
        {counted && note && (
          <Label x={x + width / 2} y={y + 1.5 * LINE - 1} className="strong">
            {note}
          </Label>
        )}
        {block.chained && place < cells.length - 1 && (
          <path
            className="solid"
            d={`M${x + width + 2} ${y + height / 2 - 5}l${CHAIN_GAP - 4} 5l${4 - CHAIN_GAP} 5z`}
          />
        )}
        <Press {...props} member={member} box={{ x, y, width, height }} />
      </g>
    );
  });
}

function Part(props: ShapeProps): ReactNode {
  const { block, box, note } = props;
  const bits = totalBits(block);
  const lines = [
    { text: titleOf(block), className: 'strong' },
    ...(block.subtitle ? [{ text: shortened(block.subtitle), className: 'soft' }] : []),
    {
      text: note ?? (bits > 0 ? counted(bits, 'bit') : 'logic only'),
      className: note ? 'strong' : 'soft',
    },
  ];
  const top = box.y + (box.height - sizeOf(block).height + PADDING) / 2;
  const [only, second] = block.members;
  return (
    <g className={second && 'repeated'} data-block={block.title} data-note={note}>
      <Outline {...box} kind={block.kind} lit={note !== undefined} />
      {lines.map(({ text, className }, row) => (
        <Label
          key={row}
          x={box.x + box.width / 2}
          y={top + (row + 0.5) * LINE}
          className={className}
        >
          {text}
        </Label>
      ))}
      {second ? (
        <Members {...props} top={top + lines.length * LINE + PADDING / 2} />
      ) : (
        only && <Press {...props} member={only} />
      )}
    </g>
  );
}

const SHAPES = { input: Port, output: Port, logic: Logic, register: Part, instance: Part };

export const BlockShape = memoByValue(function BlockShape(props: ShapeProps): ReactNode {
  const Shape = SHAPES[props.block.kind];
  return <Shape {...props} />;
});
