import type { ReactNode } from 'react';
import type { UnrolledSnapshot } from './snapshot.ts';
import { Label, lit, Wire } from '../../../ui/glyphs.tsx';
import type { Point } from '../../../ui/glyphs.tsx';
import { ClockPair } from './ClockPair.tsx';
import { BUFFER_X, KeystreamOutput } from '../../schematic/KeystreamOutput.tsx';
import { LOGIC } from '../../schematic/logic.ts';
import { RoundGlyph } from '../../schematic/RoundGlyph.tsx';
import { FinalSum, SUM_X, MATRIX, OUTPUT_Y, rowY, StateLoop } from '../../schematic/StateLoop.tsx';
import { around, Target } from '../../schematic/Target.tsx';

const CHAIN = { x: 660, y: 22, width: 556, height: 176 };
const ROUNDS_IN_ROW = 10;

interface ChainLayout {
  size: number;
  centres: Point[];
}

function chainLayout(unroll: number): ChainLayout {
  const columns = Math.min(unroll, ROUNDS_IN_ROW);
  const pitch = (CHAIN.width - 28) / columns;
  const rows = unroll > columns ? [CHAIN.y + 52, CHAIN.y + 126] : [rowY(0.45)];
  const centres = Array.from({ length: unroll }, (_, index): Point => [
    CHAIN.x + 14 + ((index % columns) + 0.5) * pitch,
    rows[Math.floor(index / columns)] ?? 0,
  ]);
  return { size: Math.min(88, pitch * 0.74), centres };
}

/**
 * The fraction of the slow period that has passed. It only paces the picture: the engine has no
 * delays.
 */
function settledShare({ step, slowClock, design }: UnrolledSnapshot): number {
  if (step !== 'settle') return step === 'pass' ? 1 : 0;
  const lastRise = slowClock.findLastIndex((high, index) => high && !slowClock[index - 1]);
  return (slowClock.length - 1 - lastRise) / design.protocol.clockRatio;
}

function wireInto([x, y]: Point, previous: Point | undefined): Point[] {
  if (!previous)
    return [
      [MATRIX.right, rowY(0.45)],
      [CHAIN.x - 12, rowY(0.45)],
      [CHAIN.x - 12, y],
      [x, y],
    ];
  if (previous[1] === y) return [previous, [x, y]];
  const [right, left, between] = [CHAIN.x + CHAIN.width - 8, CHAIN.x + 8, y - 28];
  return [previous, [right, previous[1]], [right, between], [left, between], [left, y], [x, y]];
}

function stateTitle({ step, block, design, after }: UnrolledSnapshot): string {
  if (!block || step === 'awaitEdge') return '';
  const rounds = after.number(design.drawing.roles.state.round);
  return `block ${block}, ${rounds === 0 ? 'as loaded' : `after round ${rounds}`}`;
}

export function UnrolledSchematic({ snapshot }: { snapshot: UnrolledSnapshot }): ReactNode {
  const { step, round, design } = snapshot;
  const { size, centres } = chainLayout(design.drawing.unroll);
  const settled = Math.ceil(settledShare(snapshot) * design.drawing.unroll);
  const adding = lit(step === 'handOver', 'tone-block');
  const selected = step === 'pass' ? 'rounds' : undefined;

  return (
    <>
      <Wire
        tone={adding}
        points={[
          [SUM_X + 16, OUTPUT_Y],
          [BUFFER_X, OUTPUT_Y],
        ]}
      />
      <FinalSum tone={adding} />
      <Label x={SUM_X} y={OUTPUT_Y + 36} className={step === 'handOver' ? 'strong' : 'soft'}>
        final sum
      </Label>
      <path
        className="wire tone-idle"
        strokeDasharray="2 8"
        strokeLinecap="round"
        d="M540 290V404"
      />
      <Label x={530} y={306} textAnchor="end" className="soft">
        slow side
      </Label>
      <text x={550} y={306} className="soft">
        fast side
      </text>

      <rect className="group" {...CHAIN} rx={10} />
      <text x={CHAIN.x + 14} y={CHAIN.y + 17}>
        <tspan className="strong">{design.drawing.unroll} rounds</tspan> with no register:{' '}
        {4 * design.drawing.unroll} additions in a chain
      </text>
      <StateLoop
        snapshot={snapshot}
        selected={step === 'load' ? 'load' : selected}
        title={stateTitle(snapshot)}
        resultsFrom={centres.at(-1) ?? [0, 0]}
      />
      {centres.map((centre, index) => (
        <Wire
          key={index}
          plain
          tone={lit(index < settled)}
          points={wireInto(centre, centres[index - 1])}
        />
      ))}
      {centres.map(([x, y], index) => {
        const number = (round ?? 1) + index;
        return (
          <g key={index}>
            <RoundGlyph
              x={x}
              y={y}
              size={size}
              diagonal={number % 2 === 0}
              active={index < settled}
            />
            <Target
              name={`round logic ${index + 1}`}
              signal={LOGIC.chainedRound(index)}
              {...around(x, y, size / 2 + 4)}
            />
            {round && (
              <Label x={x} y={y + size / 2 + 13} className={index < settled ? 'strong' : 'soft'}>
                {size > 60 && 'round '}
                {number}
              </Label>
            )}
          </g>
        );
      })}
      <ClockPair snapshot={snapshot} x={CHAIN.x} y={230} width={CHAIN.width} height={54} />
      <KeystreamOutput snapshot={snapshot} y={OUTPUT_Y} />
    </>
  );
}
