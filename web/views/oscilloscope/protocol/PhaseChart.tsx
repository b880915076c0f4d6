import type { ReactNode } from 'react';
import { stretches } from '../../../ui/plots/decimate.ts';
import { textWidth } from '../../../ui/plots/labels.ts';
import type { Underlay, UnderlayFrame } from '../../../ui/plots/StackedPlot.tsx';
import { clamp, holds } from '../../../ui/plots/viewport.ts';
import { tText } from '../../../core/statistics/captions.ts';
import type { AxisName } from '../../../core/statistics/captions.ts';
import { messageTitle } from '../../../core/power/timeline.ts';
import type { Timeline } from '../../../core/power/timeline.ts';
import type { Range } from '../../../core/trace-files/container.ts';
import { counted } from '../../../core/text/numbers.ts';
import type { PhaseFinding } from '../../../core/power/phaseFindings.ts';

/** In label sizes. */
const [ROW, HEAD, GAP] = [1.3, 1.9, 0.35];

interface PhaseChartProps {
  timeline: Timeline;
  findings: PhaseFinding[];
  /** What the timeline, the findings and the cursor count. */
  axis: AxisName;
  cursor: number | undefined;
  labelSize: number;
}

function PhaseChart({
  timeline,
  findings,
  cursor,
  labelSize,
  frame,
}: PhaseChartProps & { frame: UnderlayFrame }): ReactNode {
  const { x, left, right, view, width } = frame;
  const names = timeline.order.map(({ name }) => name);
  const row = ROW * labelSize;
  const rowTop = (place: number): number =>
    (HEAD + (place < names.length ? 0 : GAP)) * labelSize + place * row;
  const seen = <T extends Range>(ranges: readonly T[]): T[] =>
    ranges.filter(({ start, end }) => end > view.start && start < view.end);
  function across({ start, end }: Range): { x: number; width: number } {
    const [from = 0, to = 0] = [start, end].map((cycle) => clamp(x(cycle - 0.5), left, right));
    return { x: from, width: Math.max(1, to - from) };
  }
  const bars = (ranges: readonly Range[], top: number, height: number): string =>
    seen(ranges)
      .map(across)
      .map((bar) => `M${bar.x} ${top}h${bar.width}v${height}h${-bar.width}z`)
      .join('');
  const title = (text: string, place: number, className: string): ReactNode => (
    <text x={left - 8} y={rowTop(place) + row / 2} textAnchor="end" className={className}>
      {text}
    </text>
  );
  const chosen = timeline.phases.find((span) => cursor !== undefined && holds(span, cursor));
  return (
    <g className="phase-chart">
      {seen(timeline.phases).map((span) => {
        const place = names.indexOf(span.phase);
        const shade = span === chosen ? 'chosen' : place % 2 === 1 ? 'odd' : '';
        return (
          shade && (
            <rect
              key={span.start}
              className={`column ${shade}`}
              {...across(span)}
              y={frame.top}
              height={rowTop(place) + row - frame.top}
            />
          )
        );
      })}
      {seen(timeline.messages).map((message) => {
        const box = across(message);
        const place = timeline.messages.indexOf(message);
        const labels = [messageTitle(timeline, place), message.decrypt ? 'D' : 'E'];
        return (
          <g key={place} data-message={place + 1}>
            <rect
              className="message"
              {...box}
              y={0.3 * labelSize}
              height={1.4 * labelSize}
              rx={4}
            />
            <text x={box.x + box.width / 2} y={labelSize} textAnchor="middle" className="strong">
              {labels.find((name) => textWidth(name, labelSize) + 6 < box.width)}
            </text>
          </g>
        );
      })}
      <rect
        className="leaking"
        x={left - 4.1 * labelSize}
        y={0.55 * labelSize}
        width={0.6 * labelSize}
        height={0.9 * labelSize}
      />
      <text x={left - 3.2 * labelSize} y={labelSize} className="soft">
        leaks
      </text>
      <text x={width} y={labelSize} textAnchor="end" className="soft">
        max |t|
      </text>
      {findings.map(({ phase, title: text, peak, leaking }, place) => (
        <g key={phase} data-phase={phase}>
          <path className="grid" d={`M${left} ${rowTop(place) + row / 2}H${right}`} />
          {title(text, place, phase === chosen?.phase ? 'strong' : '')}
          <path
            className="phase"
            d={bars(
              timeline.phases.filter((span) => span.phase === phase),
              rowTop(place) + 2,
              row - 4,
            )}
          />
          <path
            className="leaking"
            d={bars(stretches(leaking, view, 1), rowTop(place) + 2, row - 4)}
          />
          <text
            x={width}
            y={rowTop(place) + row / 2}
            textAnchor="end"
            className={leaking.length > 0 ? 'strong toned tone-accent' : 'soft'}
          >
            {tText(peak)}
          </text>
        </g>
      ))}
      {timeline.units.map((unit, index) => (
        <g key={unit.name} data-unit={unit.name}>
          {title(unit.title, names.length + index, 'soft')}
          <path
            className="busy"
            d={bars(unit.busy, rowTop(names.length + index) + 0.3 * row, 0.4 * row)}
          />
        </g>
      ))}
    </g>
  );
}

/** A row for each phase of the protocol and each unit at work, to lay under a plot. */
export function phaseUnderlay(props: PhaseChartProps): Underlay {
  const { timeline, findings, axis, labelSize } = props;
  const rows = [...timeline.order, ...timeline.units];
  const sentences = findings.map(
    ({ title, peak, leaking }) =>
      `${title}: max |t| ${tText(peak)}, with leakage in ${counted(leaking.length, axis.toLowerCase())}`,
  );
  return {
    height: (HEAD + GAP + ROW * rows.length) * labelSize,
    left: Math.max(...rows.map(({ title }) => textWidth(title, labelSize))) + 14,
    right: 3.9 * labelSize,
    description: `By phase. ${sentences.join('. ')}.`,
    draw: (frame) => <PhaseChart {...props} frame={frame} />,
  };
}
