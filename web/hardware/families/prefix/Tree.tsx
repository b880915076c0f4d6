import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { LevelRoles } from '../../../../hdl/catalogue/roles/prefix.ts';
import type { Frame } from '../../../core/simulation/samples.ts';
import { CARRIES } from './snapshot.ts';
import { recombine } from '../masked/shares.ts';
import { generates, nodesAt, sharedBits } from './adderTree.ts';
import { Label, lit, shareTone } from '../../../ui/glyphs.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';
import { range } from '../../../core/range.ts';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { Target } from '../../schematic/Target.tsx';
import {
  bitX,
  BUS_RISE,
  CARRIES_Y,
  FRESH_X,
  levelY,
  NODE,
  NODE_HEIGHT,
  NOTE_Y,
  TREE_RIGHT,
  TREE_X,
} from './layout.ts';

const DOT = 3;

/** One path for many nodes, since there are over a hundred. */
function boxes(bits: number[], y: number, height: number): string {
  const { width } = NODE;
  return bits.map((bit) => `M${bitX(bit) - width / 2} ${y}h${width}v${height}h${-width}z`).join('');
}

function dots(bits: number[], y: number): string {
  const arc = `a${DOT} ${DOT} 0 0 0`;
  return bits
    .map((bit) => `M${bitX(bit) - DOT} ${y}${arc} ${2 * DOT} 0${arc} ${-2 * DOT} 0`)
    .join('');
}

interface LevelProps {
  level: number;
  /** The shares of each node's generate, once the level is written. */
  held: number[][] | undefined;
  writing: boolean;
  random: boolean;
}

interface LevelPaths {
  wires: string;
  cells: string;
  bars: string;
  dots: string;
  /** For each share, a box for each node. */
  shares: string[][];
}

function pathsOf(level: number): LevelPaths {
  const nodes = nodesAt(level);
  const bits = nodes.map(({ bit }) => bit);
  const refreshed = nodes.filter((node) => node.refreshed).map(({ bit }) => bit);
  const y = levelY(level);
  const wires = nodes.map(({ bit, partner }) =>
    partner === undefined
      ? ''
      : `M${bitX(partner)} ${levelY(level - 1) + NODE_HEIGHT}V${y - BUS_RISE}H${bitX(bit)}V${y}`,
  );
  return {
    wires: wires.join(''),
    cells: boxes(bits, y, NODE_HEIGHT),
    bars: boxes(bits, y + NODE_HEIGHT, NODE.bar),
    dots: dots(refreshed, y - BUS_RISE),
    shares: range(3).map((share) =>
      bits.map((bit) => boxes([bit], y + share * NODE.share, NODE.share)),
    ),
  };
}

const Level = memoByValue(function Level({ level, held, writing, random }: LevelProps): ReactNode {
  const paths = useMemo(() => pathsOf(level), [level]);
  const y = levelY(level);
  const holding = (share: number, value: number): string | undefined =>
    paths.shares[share]?.filter((_, node) => held?.[node]?.[share] === value).join('');
  return (
    <g data-level={level} data-written={Boolean(held)}>
      <Label
        x={FRESH_X - 6}
        y={y + 9}
        textAnchor="end"
        className={writing ? 'strong' : held ? '' : 'soft'}
      >
        level {level}
      </Label>
      <path className={`wire ${writing ? '' : 'fine'} ${lit(Boolean(held))}`} d={paths.wires} />
      <path className="cell thin" d={paths.cells} />
      {range(3).map((share) => (
        <g key={share} className={shareTone(share)}>
          <path className="tinted" d={holding(share, 0)} />
          <path className="solid" d={holding(share, 1)} />
        </g>
      ))}
      <path className={`solid ${lit(Boolean(held))}`} d={paths.bars} />
      <path className={`solid ${lit(writing && random, 'tone-accent')}`} d={paths.dots} />
    </g>
  );
});

const COLUMNS = range(CARRIES)
  .map((bit) => `M${bitX(bit)} ${levelY(0)}V${levelY(5) + NODE_HEIGHT + NODE.bar}`)
  .join('');

const LevelTargets = memoByValue(function LevelTargets({
  levels,
}: Pick<TreeProps, 'levels'>): ReactNode {
  const row = { x: TREE_X, width: TREE_RIGHT - TREE_X };
  return levels.map(({ generate }, level) => (
    <g key={level}>
      <Target
        name={`gates of level ${level}`}
        signal={generate.result}
        {...row}
        y={levelY(level) - 10}
        height={9}
      />
      <RegisterTarget
        name={`level ${level}`}
        signal={generate.register}
        {...row}
        y={levelY(level) - 1}
        height={20}
      />
    </g>
  ));
});

interface TreeProps {
  levels: readonly LevelRoles[];
  frame: Frame;
  /** How many levels are written, and which of them at this edge. */
  written: number;
  writing: number | undefined;
  /** How many bits' carries are known. */
  known: number;
  random: boolean;
}

/** Each node is a generate bit's three shares, on its register. Bit 0 is on the left. */
export function Tree({ levels, frame, written, writing, known, random }: TreeProps): ReactNode {
  const held = levels.slice(0, written).map(({ generate }) => sharedBits(frame, generate.register));
  const carries = generates(held).slice(0, known);
  return (
    <>
      <g className="instant">
        <path className="wire fine tone-idle" d={COLUMNS} />
        {levels.map((_, level) => (
          <Level
            key={level}
            level={level}
            held={held[level]}
            writing={level === writing}
            random={random}
          />
        ))}
      </g>
      <LevelTargets levels={levels} />
      {carries.map((shares, bit) => (
        <Label key={bit} x={bitX(bit)} y={CARRIES_Y} className="mono strong" data-carry>
          {recombine(shares)}
        </Label>
      ))}
      <text x={TREE_X} y={NOTE_Y} className="soft">
        bit 0
      </text>
      <Label x={(TREE_X + TREE_RIGHT) / 2} y={NOTE_Y} className={known ? '' : 'soft'}>
        {known} of {CARRIES} carries known
      </Label>
      <Label x={TREE_RIGHT} y={NOTE_Y} textAnchor="end" className="soft">
        bit {CARRIES - 1}
      </Label>
    </>
  );
}
