import type { ReactNode } from 'react';
import type { RunPhase } from '../../core/simulation/phases.ts';
import { counted } from '../../core/text/numbers.ts';
import {
  axisHeight,
  CycleAxis,
  CycleCursor,
  cycleScale,
} from '../../hardware/waveform/CycleChart.tsx';
import { useDisplay } from '../../ui/display.ts';
import { Figure } from '../../ui/Figure.tsx';
import { Label } from '../../ui/glyphs.tsx';
import { textWidth } from '../../ui/plots/labels.ts';
import { holds } from '../../ui/plots/viewport.ts';
import { useSize } from '../../ui/useSize.ts';
import type { PanelProps } from './panel.ts';

const lengthText = ({ start, end }: RunPhase): string => counted(end - start, 'cycle');

interface StripProps extends Pick<PanelProps, 'cycle' | 'onSeek'> {
  designId: string;
  phases: RunPhase[];
  width: number;
}

/** The whole run to scale. */
function Strip({ designId, phases, width, cycle, onSeek }: StripProps): ReactNode {
  const { labelSize } = useDisplay();
  const [first, end] = [phases[0]?.start ?? 0, phases.at(-1)?.end ?? 1];
  const scale = cycleScale({ first, last: end - 1, span: end - first }, 3.8 * labelSize, width - 2);
  const top = axisHeight(labelSize);
  const height = top + Math.round(1.6 * labelSize);
  return (
    <Figure
      name="Phases"
      caption={`${designId}: the phases of one message, to scale, simulated.`}
      description={phases.map((phase) => `${phase.title}: ${lengthText(phase)}.`).join(' ')}
      width={width}
      height={height + 2}
    >
      <CycleAxis {...{ scale, height, labelSize }} />
      {phases.map((phase) => {
        const [x, room] = [scale(phase.start), scale(phase.end) - scale(phase.start)];
        const isNow = holds(phase, cycle);
        return (
          <g key={phase.name} fontSize={labelSize}>
            <rect
              className={isNow ? 'phase-rounds' : 'phase-fill'}
              x={x}
              y={top}
              width={Math.max(1, room - 1)}
              height={height - top}
            />
            {textWidth(phase.title, labelSize) + 4 < room && (
              <Label className={isNow ? 'inverse' : ''} x={x + room / 2} y={(top + height) / 2}>
                {phase.title}
              </Label>
            )}
          </g>
        );
      })}
      <CycleCursor {...{ scale, cycle, onSeek }} top={top - 1} bottom={height + 1} />
    </Figure>
  );
}

/** A button for each phase of the message, the same phases to scale, and what this one does. */
export function PhasesPanel({ live, phases = [], cycle, onSeek }: PanelProps): ReactNode {
  const [ref, { width }] = useSize();
  const now = phases.find((phase) => holds(phase, cycle));
  const run = phases.filter(({ start, end }) => end > start);
  return (
    <div ref={ref} className="phases">
      <div role="group" aria-label="Go to a phase">
        {phases.map((phase) => (
          <button
            key={phase.name}
            type="button"
            aria-pressed={phase === now}
            disabled={!run.includes(phase)}
            onClick={() => onSeek(phase.start)}
          >
            {phase.title} <span>{lengthText(phase)}</span>
          </button>
        ))}
      </div>
      {width > 0 && run.length > 0 && (
        <Strip designId={live.simulation.design.id} phases={run} {...{ width, cycle, onSeek }} />
      )}
      <p data-testid="phase-caption">{now?.caption}</p>
    </div>
  );
}
