import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Design } from '../../../core/design.ts';
import { optionTitle } from '../../../core/designNames.ts';
import { messageCycles } from '../../../core/schedule.ts';
import { DesignPicker } from '../../../hardware/DesignPicker.tsx';
import { laneTone } from '../../../ui/glyphs.tsx';
import { counted, formatNumber, rounded } from '../../../core/text/numbers.ts';
import { latencyNs } from '../points.ts';
import type { DesignPoint } from '../points.ts';

export const PHASES = [
  ['setUp', 'set-up'],
  ['fill', 'fill'],
  ['stall', 'stall'],
  ['output', 'output'],
] as const;

export function PhaseLegend(): ReactNode {
  return (
    <p className="phases">
      {PHASES.map(([phase, name]) => (
        <span key={phase}>
          <span className={`swatch ${phase}`} /> {name}
        </span>
      ))}
    </p>
  );
}

interface BreakdownProps {
  point: DesignPoint;
  place: number;
  bytes: number;
  /** The time that fills the bar. */
  longestNs: number;
  choices: readonly Design[];
  /** Why it is outside the limits, if it is. */
  outside: string | undefined;
  onChange: (design: Design) => void;
  onRemove: (() => void) | undefined;
}

/** Where one design's time goes: a bar in time, and the cycles under the legend's columns. */
export function Breakdown({
  point,
  place,
  bytes,
  longestNs,
  choices,
  outside,
  onChange,
  onRemove,
}: BreakdownProps): ReactNode {
  const cycles = messageCycles(point.schedule, bytes);
  const { clockRatio } = point.design.protocol;
  const nanoseconds = latencyNs(point, bytes);
  return (
    <section className={`breakdown ${laneTone(place)}`} aria-label={point.design.id}>
      <div className="breakdown-title">
        <DesignPicker
          label={`Design ${place + 1}`}
          design={point.design}
          shown={optionTitle}
          choices={choices}
          onChange={onChange}
        />
        <b>{rounded(nanoseconds)} ns</b>
        {onRemove && (
          <button
            type="button"
            className="icon quiet"
            aria-label={`Remove ${point.design.id}`}
            onClick={onRemove}
          >
            <X />
          </button>
        )}
      </div>
      <div className="stack" style={{ width: `${(100 * nanoseconds) / longestNs}%` }}>
        {PHASES.map(
          ([phase]) =>
            cycles[phase] > 0 && (
              <span key={phase} className={phase} style={{ flexGrow: cycles[phase] }} />
            ),
        )}
      </div>
      <p className="phases">
        {PHASES.map(([phase, name]) => (
          <span key={phase}>
            <span className="visually-hidden">{name} </span>
            {formatNumber(cycles[phase])}
          </span>
        ))}
      </p>
      <p className="soft small">
        {clockRatio > 1
          ? `${counted(cycles.total, 'fast cycle')} at ${clockRatio} × ${formatNumber(point.figures.mhz)} MHz`
          : `${counted(cycles.total, 'cycle')} at ${formatNumber(point.fastMhz)} MHz`}
      </p>
      {outside && <p className="small">{outside}</p>}
    </section>
  );
}
