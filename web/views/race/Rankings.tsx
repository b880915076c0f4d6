/** The same runs ranked twice. A bar has a mark for each cycle: of equal length by cycles, and to scale by time. */
import type { ReactNode } from 'react';
import { Label } from '../../ui/glyphs.tsx';
import type { Mode } from './timeBase.ts';
import type { Lane } from './lanes.ts';
import { placeOf, score } from './results.ts';
import type { Standings } from './results.ts';
import { labelOf } from '../../core/designNames.ts';
import { cycleNumber, duration } from './captions.ts';

const TITLE_HEIGHT = 36;
const ROW_HEIGHT = 25;
const BAR_HEIGHT = 18;
const NAME = { least: 126, place: 38, letter: 8.2 };
const VALUE_WIDTH = 104;
const CROSSING_WIDTH = 110;
const NARROWEST_PAIR = 940;
const FINEST_MARK = 1.5;

const TITLES: Record<Mode, [string, string]> = {
  cycle: ['Fewest cycles', 'simulated, without loading the key'],
  time: ['Shortest time', 'estimated: cycles ÷ clock rate'],
};

const rowY = (row: number): number => TITLE_HEIGHT + (row + 0.5) * ROW_HEIGHT;
const tableHeight = (count: number): number => TITLE_HEIGHT + count * ROW_HEIGHT + 4;

export function rankingsHeight(width: number, count: number): number {
  return (width < NARROWEST_PAIR ? 2 : 1) * tableHeight(count);
}

interface RankingsProps {
  width: number;
  lanes: readonly Lane[];
  standings: Standings;
  /** The ranking that fills as the lanes finish, if one does. */
  raced: Mode | undefined;
}

interface RankingProps extends RankingsProps {
  mode: Mode;
  /** Names on the right, next to the lines that join the two rankings. */
  namesLast: boolean;
}

function Ranking({ width, lanes, standings, raced, mode, namesLast }: RankingProps): ReactNode {
  const results = standings[mode];
  const [title, provenance] = TITLES[mode];
  const longestName = Math.max(...lanes.map(({ design }) => labelOf(design).length));
  const nameWidth = Math.max(NAME.least, NAME.place + NAME.letter * longestName);
  const perScore =
    (width - nameWidth - VALUE_WIDTH) / Math.max(...results.map((result) => score(result, mode)));
  const barX = namesLast ? 0 : nameWidth;
  return (
    <g data-testid={`ranking-${mode}`}>
      <text y={TITLE_HEIGHT / 2 + 3} className="soft">
        <tspan className="rule">{title}</tspan> ({provenance})
      </text>
      {results.length === 0 && (
        <>
          <rect
            className="group"
            x={1}
            y={TITLE_HEIGHT}
            width={width - 2}
            height={lanes.length * ROW_HEIGHT}
            rx={8}
          />
          <Label x={width / 2} y={TITLE_HEIGHT + (lanes.length * ROW_HEIGHT) / 2} className="soft">
            {mode === raced
              ? 'Each design appears here as it finishes'
              : 'Shown when the race ends'}
          </Label>
        </>
      )}
      {results.map((result, row) => {
        const lane = lanes.find(({ design }) => design === result.design);
        const length = score(result, mode) * perScore;
        const pitch = mode === 'cycle' ? perScore : (1000 / result.clock.mhz) * perScore;
        const gap = Math.min(2.5, pitch / 3);
        const marks = {
          strokeWidth: BAR_HEIGHT,
          strokeDasharray: pitch < FINEST_MARK ? undefined : `${pitch - gap} ${gap}`,
        };
        return (
          <g key={result.design.id} transform={`translate(0 ${rowY(row)})`} data-testid="rank">
            <text x={namesLast ? width - nameWidth + 10 : 0}>
              <tspan className="rule">{placeOf(result, results, mode)}</tspan>{' '}
              {labelOf(result.design)}
            </text>
            <path className="marks tone-idle" d={`M${barX} 0h${length}`} {...marks} />
            <path
              className="marks"
              d={`M${barX} 0h${Math.min(length, lane ? score(lane, mode) * perScore : 0)}`}
              {...marks}
            />
            <text x={barX + length + 8} className="strong">
              {mode === 'cycle' ? cycleNumber(result.cycles) : duration(result.nanoseconds)}
              {mode === 'cycle' && result.clock.ratio > 1 && <tspan className="aside"> slow</tspan>}
            </text>
          </g>
        );
      })}
    </g>
  );
}

export function Rankings(props: RankingsProps): ReactNode {
  const { width, lanes, standings } = props;
  const results = standings.cycle;
  const paired = width >= NARROWEST_PAIR;
  const each = paired ? (width - CROSSING_WIDTH) / 2 : width;
  const byTime = standings.time;
  return (
    <>
      <path className="divider" d={`M0 0H${width}`} />
      <Ranking {...props} width={each} mode="cycle" namesLast={paired} />
      {paired &&
        byTime.length === lanes.length &&
        results.map((result, row) => {
          const [from, to] = [rowY(row), rowY(byTime.indexOf(result))];
          const middle = each + CROSSING_WIDTH / 2;
          const falls = placeOf(result, results, 'time') > placeOf(result, results, 'cycle');
          return (
            <path
              key={result.design.id}
              className={`wire ${falls ? 'tone-accent' : 'tone-idle'}`}
              d={`M${each + 6} ${from}C${middle} ${from} ${middle} ${to} ${each + CROSSING_WIDTH - 12} ${to}`}
            />
          );
        })}
      <g
        transform={
          paired
            ? `translate(${each + CROSSING_WIDTH} 0)`
            : `translate(0 ${tableHeight(lanes.length)})`
        }
      >
        <Ranking {...props} width={each} mode="time" namesLast={false} />
      </g>
    </>
  );
}
