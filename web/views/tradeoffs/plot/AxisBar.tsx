import type { ReactNode } from 'react';
import { Choice } from '../../../ui/Choice.tsx';
import { metricOf, METRICS } from '../metrics.ts';
import type { Source } from '../metrics.ts';
import { SourceSwitch } from '../SourceSwitch.tsx';
import { PRESETS } from './axisParams.ts';
import type { PlotParams, SetPlotParams } from './axisParams.ts';

interface AxisBarProps {
  source: Source;
  params: PlotParams;
  set: SetPlotParams;
}

function AxisChoice({ axis, source, params, set }: AxisBarProps & { axis: 'x' | 'y' }): ReactNode {
  const isLog = params[`${axis}Scale`] === 'log';
  return (
    <div className="cluster">
      <span aria-hidden>{axis}</span>
      <Choice
        label={`${axis} axis`}
        value={metricOf(source, params[axis]).id}
        options={METRICS[source].map(({ id, label }) => [id, label] as const)}
        onChange={(id) => set({ [axis]: id }, 'push')}
      />
      <button
        type="button"
        aria-label={`log ${axis} axis`}
        aria-pressed={isLog}
        onClick={() => set({ [`${axis}Scale`]: isLog ? 'linear' : 'log' }, 'push')}
      >
        log
      </button>
    </div>
  );
}

export function AxisBar(props: AxisBarProps): ReactNode {
  const { source, params, set } = props;
  const preset = PRESETS.findIndex(({ x, y }) => x === params.x && y === params.y);
  function choose(place: number): void {
    const chosen = PRESETS[place];
    if (chosen) set({ x: chosen.x, y: chosen.y, xScale: 'log', yScale: 'log' }, 'push');
  }
  return (
    <>
      <select
        aria-label="Preset"
        value={preset}
        onChange={({ target }) => choose(Number(target.value))}
      >
        {preset < 0 && <option value={preset}>Your own axes</option>}
        {PRESETS.map(({ title, figure }, place) => (
          <option key={title} value={place}>
            {figure && source === 'published' ? `${title} (thesis, Figure ${figure})` : title}
          </option>
        ))}
      </select>
      <AxisChoice axis="x" {...props} />
      <AxisChoice axis="y" {...props} />
      <SourceSwitch />
    </>
  );
}
