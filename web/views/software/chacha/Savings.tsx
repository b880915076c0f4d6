/** What each optimisation saves in a block, and the details drawn under it. */
import type { ReactNode } from 'react';
import type { Execution } from '../../../../build/software/software.js';
import { wordHex } from '../../../core/text/hex.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { range } from '../../../core/range.ts';
import { Bar, Key } from '../drawing/bars.tsx';
import { after, Title } from '../drawing/typesetting.tsx';
import { MINOR } from '../scene.ts';
import { PURPOSES, segmentsOf } from './instructionKinds.ts';

export const DETAIL_TOP = 356;

/** The code with this optimisation and those above it. */
export interface Version {
  name: string;
  /** Absent while the optimisation is off. */
  run?: Execution;
  saved: number;
}

interface VersionsProps {
  versions: readonly Version[];
}

export function Savings({ versions }: VersionsProps): ReactNode {
  const scale = (MINOR - 3) / (versions[0]?.run?.total ?? 1);
  return (
    <>
      <Title>Instructions run for one block of keystream</Title>
      {versions.map(({ name, run, saved }, row) => {
        const y = 54 + 66 * row;
        return (
          <g key={name} data-testid="version">
            <text className={run ? '' : 'soft'} x={0} y={y}>
              {name}
            </text>
            {run ? (
              <g className="appears">
                <text x={MINOR} y={y} textAnchor="end">
                  {saved > 0 && `saves ${formatNumber(saved)}, leaving `}
                  <tspan className="strong">{formatNumber(run.total)}</tspan>
                </text>
                <rect
                  className="tile gone"
                  x={1 + run.total * scale}
                  y={y + 15}
                  width={saved * scale}
                  height={28}
                />
                <Bar y={y + 15} scale={scale} segments={segmentsOf(run)} />
              </g>
            ) : (
              <path className="rule" d={`M1 ${y + 15}v28`} />
            )}
          </g>
        );
      })}
      <Key y={320} kinds={Object.values(PURPOSES)} />
    </>
  );
}

function Detail({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <>
      <rect className="group" x={1} y={DETAIL_TOP} width={MINOR - 2} height={180} rx={8} />
      <text className="strong" x={16} y={DETAIL_TOP + 22}>
        {title}
      </text>
      {children}
    </>
  );
}

const rowMiddle = (row: number): number => DETAIL_TOP + 56 + 33 * row;

export function ProgramLengths({ versions }: VersionsProps): ReactNode {
  return (
    <Detail title="The cost: the program’s length, in instructions">
      {versions.map(({ name, run }, row) => {
        if (!run) return null;
        const [y, width] = [rowMiddle(row), run.programLength / 12];
        return (
          <g key={name} className="tone-ink">
            <text x={16} y={y}>
              {name}
            </text>
            <rect className="solid grows" x={236} y={y - 9} width={width} height={18} />
            <text x={244 + width} y={y}>
              {formatNumber(run.programLength)}
            </text>
          </g>
        );
      })}
    </Detail>
  );
}

/** The second rotation, whose two parts differ in size and so are easy to follow. */
const ROTATION = { part: 'mix2', bits: 12 };

export function RotationBits({ run }: { run: Execution }): ReactNode {
  const [before, ...lines] = run.listing.filter(({ part }) => part === ROTATION.part).slice(1);
  const rows = [{ text: 'b', value: before?.value }, ...lines];
  /** Whether a place holds one of the word's top bits or one of the rest. A shift leaves gaps. */
  function holder(row: number, place: number): 'top' | 'rest' | undefined {
    if (row === 0) return place < ROTATION.bits ? 'top' : 'rest';
    const held = place < 32 - ROTATION.bits ? 'rest' : 'top';
    return row === rows.length - 1 || (row === 1) === (held === 'rest') ? held : undefined;
  }
  return (
    <Detail title={`Rotating b left by ${ROTATION.bits} bits`}>
      {rows.map(({ text, value = 0 }, row) => (
        <g key={text} className="appears" style={after(row / 5)}>
          <text className="mono" x={16} y={rowMiddle(row)}>
            {text}
          </text>
          {range(32).map((place) => {
            const held = holder(row, place);
            const tone = held === 'top' ? 'tone-accent' : held ? 'tone-ink' : 'tone-idle';
            return (
              <rect
                key={place}
                className={`${tone} ${(value >>> (31 - place)) & 1 ? 'solid' : 'tile'}`}
                x={124 + place * 8.8}
                y={rowMiddle(row) - (held ? 10 : 3)}
                width={6}
                height={held ? 20 : 6}
              />
            );
          })}
          <text className="mono" x={MINOR - 14} y={rowMiddle(row)} textAnchor="end">
            {wordHex(value)}
          </text>
        </g>
      ))}
    </Detail>
  );
}
