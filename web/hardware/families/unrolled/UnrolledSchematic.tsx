import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { UnrolledSnapshot } from './snapshot.ts';
import { Label, lit, Wire } from '../../../ui/glyphs.tsx';
import type { Point } from '../../../ui/glyphs.tsx';
import { ClockPair } from './ClockPair.tsx';
import { BUFFER_X, KeystreamOutput } from '../../schematic/KeystreamOutput.tsx';
import { LOGIC } from '../../schematic/logic.ts';
import { RoundGlyphs } from '../../schematic/RoundGlyph.tsx';
import type { Round } from '../../schematic/RoundGlyph.tsx';
import { FinalSum, SUM_X, MATRIX, OUTPUT_Y, rowY, StateLoop } from '../../schematic/StateLoop.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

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

interface ChainProps {
  unroll: number;
  /** The first round of the pass under way. */
  round: number | undefined;
  /** How many of the rounds are lit. */
  settled: number;
}

const ChainedRound = memoByValue(function ChainedRound({
  index,
  x,
  y,
  size,
  number,
  settled,
}: Round & {
  index: number;
  size: number;
  number: number | undefined;
  settled: boolean;
}): ReactNode {
  return (
    <>
      <Target
        name={`round logic ${index + 1}`}
        signal={LOGIC.chainedRound(index)}
        {...around(x, y, size / 2 + 4)}
      />
      {number && (
        <Label x={x} y={y + size / 2 + 13} className={settled ? 'strong' : 'soft'}>
          {`${size > 60 ? 'round ' : ''}${number}`}
        </Label>
      )}
    </>
  );
});

const Chain = memoByValue(function Chain({ unroll, round, settled }: ChainProps): ReactNode {
  const { size, centres } = chainLayout(unroll);
  const wires = centres.map((centre, index) => wireInto(centre, centres[index - 1]));
  const rounds = centres.map(([x, y], index) => ({
    x,
    y,
    diagonal: ((round ?? 1) + index) % 2 === 0,
  }));
  return (
    <>
      {wires.map((points, index) => (
        <Wire key={index} plain tone={lit(index < settled)} points={points} />
      ))}
      <RoundGlyphs rounds={rounds.slice(0, settled)} size={size} active />
      <RoundGlyphs rounds={rounds.slice(settled)} size={size} active={false} />
      {rounds.map((place, index) => (
        <ChainedRound
          key={index}
          {...place}
          {...{ index, size }}
          number={round && round + index}
          settled={index < settled}
        />
      ))}
    </>
  );
});

const Backdrop = memoByValue(function Backdrop({
  unroll,
  handing,
}: {
  unroll: number;
  handing: boolean;
}): ReactNode {
  const adding = lit(handing, 'tone-block');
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
      <Label x={SUM_X} y={OUTPUT_Y + 36} className={handing ? 'strong' : 'soft'}>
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
        <tspan className="strong">{unroll} rounds</tspan> with no register: {4 * unroll} additions
        in a chain
      </text>
    </>
  );
});

export function UnrolledSchematic({ snapshot }: { snapshot: UnrolledSnapshot }): ReactNode {
  const { step, round } = snapshot;
  const { unroll } = snapshot.design.drawing;
  const end = useMemo(() => chainLayout(unroll).centres.at(-1), [unroll]);
  const selected = step === 'pass' ? 'rounds' : undefined;
  return (
    <>
      <Backdrop unroll={unroll} handing={step === 'handOver'} />
      <StateLoop
        snapshot={snapshot}
        selected={step === 'load' ? 'load' : selected}
        title={stateTitle(snapshot)}
        resultsFrom={end ?? [0, 0]}
      />
      <Chain unroll={unroll} round={round} settled={Math.ceil(settledShare(snapshot) * unroll)} />
      <ClockPair snapshot={snapshot} x={CHAIN.x} y={230} width={CHAIN.width} height={54} />
      <KeystreamOutput snapshot={snapshot} y={OUTPUT_Y} />
    </>
  );
}
