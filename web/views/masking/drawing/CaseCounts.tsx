/** Every case of a small gadget, sorted by one secret, with a count of one wire's ones. */
import type { ReactNode } from 'react';
import { counted } from '../../../core/text/numbers.ts';
import { Label, shareTone } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { HEIGHT, WIDTH } from '../scene.ts';
import type { Picture } from '../scene.ts';
import { Bit, Unrevealed, Verdict } from './parts.tsx';
import { Names } from './typesetting.tsx';

const PANEL = { width: 604, height: 480, labels: 100 };
const ROWS = { top: 76, height: 270 };
const BAR = { y: 420, height: 36 };

export interface CountRow {
  /** A wire's name, such as `x0`, or a word. */
  label: string;
  share?: number;
  /** For a secret of 0 and of 1, the value in each case. */
  values: readonly (readonly (boolean | undefined)[])[];
}

interface Counts {
  /** The secret that divides the cases. */
  secret: string;
  /** The last row is the one counted. */
  rows: readonly CountRow[];
  /** The engine's verdict on the counted wire. */
  leaks: boolean;
  asking: boolean;
}

const toneOf = ({ share }: CountRow): Tone => (share === undefined ? 'tone-ink' : shareTone(share));

function countText({ label, values }: CountRow, side: number): string {
  const cases = values[side] ?? [];
  return `${label} has ${counted(cases.filter(Boolean).length, 'one')} in ${counted(cases.length, 'case')}`;
}

function Panel({ secret, rows, leaks, asking, side }: Counts & { side: number }): ReactNode {
  const watched = rows.at(-1);
  const cases = watched?.values[side] ?? [];
  const pitchX = (PANEL.width - PANEL.labels - 12) / cases.length;
  const pitchY = ROWS.height / rows.length;
  const size = Math.min(60, pitchX - 4, pitchY - 12);
  const barWidth = PANEL.width - 40;
  const rowY = (row: number): number => ROWS.top + (row + 0.5) * pitchY;
  return (
    <g data-side={side}>
      <rect className="frame" width={PANEL.width} height={PANEL.height} rx={8} />
      <text x={20} y={34} className="strong" fontSize={26}>
        When {secret} is {side}
      </text>
      <text x={PANEL.width - 20} y={34} textAnchor="end" className="soft">
        one column for each case
      </text>
      <rect
        className="ring"
        x={6}
        y={rowY(rows.length - 1) - pitchY / 2}
        width={PANEL.width - 10}
        height={pitchY}
        rx={8}
      />
      {rows.map((row, at) => (
        <g key={row.label} data-row={row.label}>
          {/^[a-z]\d?$/.test(row.label) ? (
            <Names names={[row.label]} x={PANEL.labels / 2} y={rowY(at) - 2} />
          ) : (
            <text x={20} y={rowY(at)} fontSize={20}>
              {row.label}
            </text>
          )}
          {row.values[side]?.map((value, column) => (
            <Bit
              key={column}
              x={PANEL.labels + (column + 0.5) * pitchX}
              y={rowY(at)}
              size={size}
              value={asking && row === watched ? undefined : value}
              tone={toneOf(row)}
            />
          ))}
        </g>
      ))}
      {asking || !watched ? (
        <Unrevealed x={PANEL.width / 2} y={BAR.y - 6} />
      ) : (
        <g className={leaks ? 'tone-accent' : 'tone-ink'}>
          <Label x={PANEL.width / 2} y={BAR.y - 32} className="strong" fontSize={26} data-ones>
            {countText(watched, side)}
          </Label>
          <rect className="cell" x={20} y={BAR.y} width={barWidth} height={BAR.height} />
          <rect
            className="solid"
            x={20}
            y={BAR.y}
            width={(barWidth * cases.filter(Boolean).length) / cases.length}
            height={BAR.height}
          />
        </g>
      )}
    </g>
  );
}

/** The two panels stand side by side, or on a narrow screen one above the other. */
export function countsPicture(counts: Counts, narrow = false): Picture {
  const { secret, rows, leaks, asking } = counts;
  const watched = rows.at(-1) ?? { label: '', values: [] };
  const height = narrow ? HEIGHT + PANEL.height + 12 : HEIGHT;
  const verdict = leaks
    ? `The counts differ, so ${watched.label} leaks ${secret}.`
    : `The counts are equal, so ${watched.label} says nothing about ${secret}.`;
  const sentences = [0, 1].map((side) => `When ${secret} is ${side}, ${countText(watched, side)}.`);
  return {
    width: narrow ? PANEL.width + 4 : WIDTH,
    height,
    description: asking
      ? `Every case is listed, sorted by ${secret}. The row for ${watched.label} is empty.`
      : [...sentences, verdict].join(' '),
    drawing: (
      <>
        {[0, 1].map((side) => (
          <g
            key={side}
            transform={
              narrow
                ? `translate(2 ${4 + side * (PANEL.height + 12)})`
                : `translate(${2 + side * (WIDTH - PANEL.width - 4)} 4)`
            }
          >
            <Panel {...counts} side={side} />
          </g>
        ))}
        {!asking && (
          <g fontSize={narrow ? 20 : 24}>
            <Verdict x={4} y={height - 26} good={!leaks}>
              {verdict}
            </Verdict>
          </g>
        )}
      </>
    ),
  };
}
