/** What each width of window costs. */
import type { ReactNode } from 'react';
import type { Multiplication } from '../../../../build/software/software.js';
import { REPORTED_CYCLES } from '../../../core/figures/published/moelder.ts';
import { Label } from '../../../ui/glyphs.tsx';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { Bar, Key } from '../drawing/bars.tsx';
import type { Segment } from '../drawing/bars.tsx';
import {
  describePublishedCycles,
  PublishedCycles,
  PUBLISHED_NOTE,
} from '../drawing/PublishedCycles.tsx';
import { Title } from '../drawing/typesetting.tsx';
import { WINDOWS } from '../params.ts';
import { MAJOR, MINOR } from '../scene.ts';
import type { Scene } from '../scene.ts';
import { fewer, OUR_COUNTS } from '../captions.ts';
import { ScalarMenu } from './controls.tsx';
import { multiplyBase, WORK } from './methods.ts';

const LAST = WINDOWS.length + 1;
/** A short bar's number stands no further left than this, clear of its name. */
const NAME_ROOM = 370;
const NOTE =
  'With a 4-bit window. Their gain comes from larger limbs. All our bars use limbs of one size.';

function segmentsOf({ table, total }: Multiplication): Segment[] {
  return [
    { ...WORK.doubling, value: total.doublingOperations },
    { ...WORK.addition, value: total.additionOperations - table.additionOperations },
    { ...WORK.table, value: table.additionOperations },
    { ...WORK.lookUp, value: total.lookUpOperations },
  ];
}

const nameOf = (row: number): string =>
  row === 0 ? 'Double-and-add, for this scalar' : `${row}-bit window`;

interface ChartProps {
  /** Double-and-add, and then each width from 1. */
  runs: readonly Multiplication[];
  shown: number;
}

function Operations({ runs, shown }: ChartProps): ReactNode {
  const scale = (MAJOR - 3) / Math.max(...runs.map(({ total }) => total.operations));
  return (
    <>
      <Title>Operations for one multiplication</Title>
      {runs.map((run, row) => {
        const y = 54 + 64 * row;
        return (
          <g key={row} data-testid="width">
            <text className={row < shown ? '' : 'soft'} y={y}>
              {nameOf(row)}
            </text>
            {row < shown ? (
              <g className="appears">
                <text
                  className="strong"
                  x={Math.max(NAME_ROOM, run.total.operations * scale)}
                  y={y}
                  textAnchor="end"
                >
                  {formatNumber(run.total.operations)}
                </text>
                <Bar y={y + 14} scale={scale} segments={segmentsOf(run)} />
              </g>
            ) : (
              <path className="rule" d={`M1 ${y + 14}v28`} />
            )}
          </g>
        );
      })}
      <Key y={514} kinds={Object.values(WORK)} />
    </>
  );
}

function Additions({ runs, shown, bottom }: ChartProps & { bottom: number }): ReactNode {
  const scale = (bottom - 72) / Math.max(...runs.map(({ total }) => total.additions));
  const pitch = MINOR / runs.length;
  return (
    <>
      <Title>Point additions, by window width</Title>
      {runs.map(({ table, total }, column) => {
        const [x, middle] = [column * pitch + 12, (column + 0.5) * pitch];
        const top = bottom - total.additions * scale;
        const box = { x, y: top, width: pitch - 24 };
        return (
          <g key={column}>
            {column < shown && (
              <g className="appears">
                <rect
                  className={`tile grows ${WORK.addition.tone}`}
                  {...box}
                  height={bottom - top}
                />
                <rect
                  className={`tile grows ${WORK.table.tone}`}
                  {...box}
                  height={table.additions * scale}
                />
                <Label className="strong" x={middle} y={top - 14} data-testid="additions">
                  {total.additions}
                </Label>
              </g>
            )}
            <Label className="soft" x={middle} y={bottom + 17}>
              {column || 'none'}
            </Label>
          </g>
        );
      })}
      <path className="rule" d={`M0 ${bottom}H${MINOR}`} />
      <Key x={290} y={62} kinds={[WORK.addition, WORK.table]} />
    </>
  );
}

function conclusion(runs: readonly Multiplication[]): string {
  const [plain = 0, ...windows] = runs.map(({ total }) => total.operations);
  const least = Math.min(...windows);
  return `The cheapest window has ${counted(windows.indexOf(least) + 1, 'bit')}. It takes ${fewer(plain, least)} operations than double-and-add does for this scalar, and its own count never varies.`;
}

function headingOf(at: number, runs: readonly Multiplication[]): string {
  const [run, before] = [runs[at], runs[at - 1]];
  if (!run) return conclusion(runs);
  const { additions, operations } = run.total;
  if (!before)
    return `Double-and-add makes ${counted(additions, 'addition')} for this scalar. How much work does it take to hide the bits?`;
  const sum = `${run.steps.length} additions, and ${run.table.additions} more for the table`;
  if (at === 1)
    return `A window of one bit adds for every bit: either P or zero. That hides the bits, but takes ${sum}.`;
  return operations < before.total.operations
    ? `A window of ${at} bits cuts the scalar into fewer digits, and adds once for each. That takes ${sum}.`
    : `At ${at} bits the table costs more than it saves: ${sum}, and every look-up reads ${2 ** at} entries.`;
}

export const widths: Scene = {
  title: 'The window’s width',
  lastFrame: () => LAST,
  async prepare({ settings: { at, scalar }, lab }) {
    const runs = [await multiplyBase(lab, 'double-and-add', 1, scalar)];
    for (const window of WINDOWS) runs.push(await multiplyBase(lab, 'constant', window, scalar));
    const [quotes, shown, rows] = [at === LAST, at + 1, REPORTED_CYCLES.ecdh];
    const lines = runs
      .slice(0, shown)
      .map(
        ({ total }, row) =>
          `${nameOf(row)}: ${total.operations} operations, with ${counted(total.additions, 'point addition')}.`,
      );
    return {
      heading: headingOf(at, runs),
      description: `${lines.join(' ')} ${quotes ? describePublishedCycles(rows, NOTE) : ''}`,
      source: quotes ? `${OUR_COUNTS} ${PUBLISHED_NOTE}` : OUR_COUNTS,
      provenance: quotes ? ['simulated', 'published'] : ['simulated'],
      controls: <ScalarMenu />,
      widths: [MAJOR, MINOR],
      panels: [
        <Operations runs={runs} shown={shown} />,
        <>
          <Additions runs={runs} shown={shown} bottom={quotes ? 330 : 497} />
          {quotes && <PublishedCycles y={378} rows={rows} note={NOTE} />}
        </>,
      ],
    };
  },
};
