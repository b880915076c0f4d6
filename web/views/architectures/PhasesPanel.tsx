import { memo, useMemo } from 'react';
import type { ReactNode } from 'react';
import type { RunPhase } from '../../core/simulation/phases.ts';
import { counted } from '../../core/text/numbers.ts';
import {
  axisHeight,
  CycleAxis,
  CycleCursor,
  cycleScale,
} from '../../hardware/waveform/CycleChart.tsx';
import type { CycleScale } from '../../hardware/waveform/CycleChart.tsx';
import { useDisplay } from '../../ui/display.ts';
import { Figure } from '../../ui/Figure.tsx';
import { Label } from '../../ui/glyphs.tsx';
import { textWidth } from '../../ui/plots/labels.ts';
import { holds } from '../../ui/plots/viewport.ts';
import { useSize } from '../../ui/useSize.ts';
import type { PanelProps } from './panel.ts';
import { titleWithId } from '../../core/designNames.ts';

const lengthText = ({ start, end }: RunPhase): string => counted(end - start, 'cycle');

const isRun = ({ start, end }: RunPhase): boolean => end > start;

interface PhasesProps {
  phases: RunPhase[];
  now: RunPhase | undefined;
}

const PhaseButtons = memo(function PhaseButtons({
  phases,
  now,
  onSeek,
}: PhasesProps & Pick<PanelProps, 'onSeek'>): ReactNode {
  return (
    <div role="group" aria-label="Go to a phase">
      {phases.map((phase) => (
        <button
          key={phase.name}
          type="button"
          aria-pressed={phase === now}
          disabled={!isRun(phase)}
          onClick={() => onSeek(phase.start)}
        >
          {phase.title} <span>{lengthText(phase)}</span>
        </button>
      ))}
    </div>
  );
});

const Bands = memo(function Bands({
  phases,
  now,
  scale,
  top,
  height,
  labelSize,
}: PhasesProps & { scale: CycleScale } & Record<
    'top' | 'height' | 'labelSize',
    number
  >): ReactNode {
  return phases.map((phase) => {
    const [x, room] = [scale(phase.start), scale(phase.end) - scale(phase.start)];
    const isNow = phase === now;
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
  });
});

interface StripProps extends Pick<PanelProps, 'cycle' | 'onSeek'> {
  title: string;
  phases: RunPhase[];
  width: number;
}

/** The whole run to scale. */
function Strip({ title, phases, width, cycle, onSeek }: StripProps): ReactNode {
  const { labelSize } = useDisplay();
  const [first, end] = [phases[0]?.start ?? 0, phases.at(-1)?.end ?? 1];
  const scale = useMemo(
    () => cycleScale({ first, last: end - 1, span: end - first }, 3.8 * labelSize, width - 2),
    [first, end, labelSize, width],
  );
  const top = axisHeight(labelSize);
  const height = top + Math.round(1.6 * labelSize);
  return (
    <Figure
      name="Phases"
      caption={`${title}: the phases of one message, to scale, simulated.`}
      description={() => phases.map((phase) => `${phase.title}: ${lengthText(phase)}.`).join(' ')}
      width={width}
      height={height + 2}
    >
      <CycleAxis {...{ scale, height, labelSize }} />
      <Bands
        {...{ phases, scale, top, height, labelSize }}
        now={phases.find((phase) => holds(phase, cycle))}
      />
      <CycleCursor {...{ scale, cycle, onSeek }} top={top - 1} bottom={height + 1} />
    </Figure>
  );
}

/** A button for each phase of the message, the same phases to scale, and what this one does. */
export function PhasesPanel({ live, phases = [], cycle, onSeek }: PanelProps): ReactNode {
  const [ref, { width }] = useSize();
  const now = phases.find((phase) => holds(phase, cycle));
  const run = useMemo(() => phases.filter(isRun), [phases]);
  return (
    <div ref={ref} className="phases">
      <PhaseButtons {...{ phases, now, onSeek }} />
      {width > 0 && run.length > 0 && (
        <Strip
          title={titleWithId(live.simulation.design)}
          phases={run}
          {...{ width, cycle, onSeek }}
        />
      )}
      <p data-testid="phase-caption">{now?.caption}</p>
    </div>
  );
}
