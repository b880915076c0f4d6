/** One node of the tree, enlarged into the share lanes. */
import type { ReactNode } from 'react';
import type { LevelRoles } from '../../../../hdl/catalogue/roles/prefix.ts';
import type { PrefixSnapshot } from './snapshot.ts';
import { recombine } from '../masked/shares.ts';
import { nodesAt, sharedBits } from './adderTree.ts';
import { Label, RegisterBar, shareTone } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { CELL_HEIGHT, laneSpan, laneY, TITLE_Y } from '../masked/layout.ts';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { bitX, CARRIES_Y, levelY, NODE, NODE_HEIGHT, NOTE_Y } from './layout.ts';
import { memoByValue } from '../../../ui/memoByValue.ts';

const PITCH = 26;
const INPUTS_RIGHT = 1056;
const GATE_X = 1126;
const RESULT_X = 1172;
const FRESH = 'r';

type Column = readonly [title: string, signal: string];

function columnsOf(
  { generate, propagate }: LevelRoles,
  level: number,
  operands: readonly string[],
): { inputs: Column[]; results: Column[]; note: string } {
  const results: Column[] = [['g', generate.register]];
  if (level === 0) {
    const [x = '', y = ''] = operands;
    const inputs: Column[] = [
      [x, generate.x],
      [y, generate.y],
      [FRESH, generate.z],
    ];
    return { inputs, results, note: `g is ${x}·${y} XOR r, a fresh sharing of 0` };
  }
  const inputs: Column[] = [
    ['g', generate.z],
    ['p', generate.x],
    ['g’', generate.y],
  ];
  if (!propagate) return { inputs, results, note: 'g XOR p·g’: the old g masks the new' };
  return {
    inputs: [...inputs, ['p’', propagate.y], [FRESH, propagate.z]],
    results: [...results, ['p', propagate.register]],
    note: 'g XOR p·g’, and p·p’ XOR fresh r',
  };
}

const BitColumn = memoByValue(function BitColumn({
  x,
  title,
  shares,
}: {
  x: number;
  title: string;
  shares: number[];
}): ReactNode {
  const middle = x + PITCH / 2 - 1;
  return (
    <g data-node={title}>
      <Label
        x={middle}
        y={TITLE_Y}
        className={title === FRESH ? 'tone-accent toned strong' : 'strong'}
      >
        {title}
      </Label>
      {shares.map((value, share) => (
        <g key={share} className={shareTone(share)}>
          <rect
            className="cell marked"
            x={x}
            y={laneY(share, 3) - CELL_HEIGHT / 2}
            width={PITCH - 2}
            height={CELL_HEIGHT}
            rx={4}
          />
          <Label x={middle} y={laneY(share, 3)} fontSize={24} className="mono">
            {value}
          </Label>
        </g>
      ))}
      <Label x={middle} y={CARRIES_Y} className="mono strong">
        {recombine(shares)}
      </Label>
    </g>
  );
});

/** The gate of each lane reads the other two, and never its own. */
const Gates = memoByValue(function Gates(): ReactNode {
  return range(3).map((share) => {
    const y = laneY(share, 3);
    const others = range(3).filter((other) => other !== share);
    const reads = others.map(
      (other) =>
        `M${INPUTS_RIGHT} ${y}h8L${GATE_X} ${laneY(other, 3) + Math.sign(share - other) * 5}`,
    );
    return (
      <g key={share} className={shareTone(share)}>
        <path className="wire" d={`${reads.join('')}M${GATE_X + 20} ${y}H${RESULT_X - 7}`} />
        <path className="part" d={`M${GATE_X} ${y - 13}l22 13l-22 13z`} />
        <RegisterBar
          x={RESULT_X - 7}
          y={y - CELL_HEIGHT / 2}
          width={7}
          height={CELL_HEIGHT}
          tone={shareTone(share)}
        />
      </g>
    );
  });
});

interface NodeLanesProps {
  snapshot: PrefixSnapshot;
  roles: LevelRoles;
  /** A letter for each of the adder's two operands. */
  operands: readonly string[];
}

/** The highest node of the level being written, which has every kind of gate that the level has. */
export function NodeLanes({ snapshot, roles, operands }: NodeLanesProps): ReactNode {
  const { position: level, before, after } = snapshot;
  const { inputs, results, note } = columnsOf(roles, level, operands);
  const { bit = 0 } = nodesAt(level).at(-1) ?? {};
  return (
    <>
      <rect
        className="wire fine tone-accent"
        x={bitX(bit) - NODE.width / 2 - 2.5}
        y={levelY(level) - 2}
        width={NODE.width + 5}
        height={NODE_HEIGHT + NODE.bar + 4}
        rx={3}
      />
      <Label x={(INPUTS_RIGHT + RESULT_X) / 2} y={TITLE_Y} className="tone-accent toned strong">
        bit {bit}
      </Label>
      <Gates />
      {inputs.map(([title, signal], column) => (
        <BitColumn
          key={title}
          x={INPUTS_RIGHT + 2 - (inputs.length - column) * PITCH}
          title={title}
          shares={sharedBits(before, signal).at(-1) ?? []}
        />
      ))}
      {results.map(([title, signal], column) => (
        <g key={title}>
          <BitColumn
            x={RESULT_X + column * PITCH}
            title={title}
            shares={sharedBits(after, signal).at(-1) ?? []}
          />
          <RegisterTarget
            name={`new ${title}`}
            signal={signal}
            x={RESULT_X + column * PITCH - 1}
            width={PITCH}
            {...laneSpan(3, 4)}
          />
        </g>
      ))}
      <Label x={1232} y={NOTE_Y} textAnchor="end">
        {note}
      </Label>
    </>
  );
}
