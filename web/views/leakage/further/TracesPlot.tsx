import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { timeAxisOf } from '../../../core/statistics/axis.ts';
import type { StepsPreview } from '../../../core/statistics/preview.ts';
import { counted } from '../../../core/text/numbers.ts';
import type { Range } from '../../../core/trace-files/container.ts';
import type { Curve, Lane, Provenance } from '../../../ui/plots/lanes.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { StackedPlot } from '../../../ui/plots/StackedPlot.tsx';
import { centred, fitted } from '../../../ui/plots/viewport.ts';

/** More samples than this are too dense to show jitter. */
const SAMPLES_SHOWN = 240;

/** The processed traces on the files' own samples, joined by straight lines. */
function onFileSamples({ after, preprocessed }: StepsPreview): Curve[] {
  const { origin = 0, spacing = 1 } = preprocessed ?? {};
  const start = origin + after.firstSample * spacing;
  const firstSample = Math.ceil(start);
  return after.rows.map((row) => {
    const length = Math.floor(start + (row.length - 1) * spacing) - firstSample + 1;
    const values = new Float64Array(Math.max(0, length)).map((_, index) => {
      const place = (firstSample + index - start) / spacing;
      const earlier = row[Math.floor(place)] ?? NaN;
      return earlier + (place % 1) * ((row[Math.ceil(place)] ?? earlier) - earlier);
    });
    return { values, firstSample, tone: 'ink' };
  });
}

interface TracesPlotProps {
  preview: StepsPreview;
  provenance: Provenance;
  sampleRate: number | undefined;
}

/** Traces from all over the capture, drawn over one another, before and after the steps. */
export function TracesPlot({ preview, provenance, sampleRate }: TracesPlotProps): ReactNode {
  const { firstSample, rows } = preview.before;
  const extent = { start: firstSample, end: firstSample + (rows[0]?.length ?? 1) };
  const [zoom, setZoom] = useState<Range>();
  const view = fitted(
    zoom ?? centred((extent.start + extent.end) / 2, SAMPLES_SHOWN, extent),
    extent,
  );
  const lanes = useMemo((): Lane[] => {
    const { before, preprocessed } = preview;
    const read: Lane = {
      title: `${counted(before.rows.length, 'trace')}, as read`,
      provenance,
      notes: ['drag to zoom, double-click for all samples', 'drag to zoom'],
      curves: before.rows.map((values) => ({ ...before, values, tone: 'ink' })),
    };
    const cleaned = { title: 'After the steps', provenance, curves: onFileSamples(preview) };
    return preprocessed ? [read, cleaned] : [read];
  }, [preview, provenance]);

  return (
    <div className="overlaid">
      <PlotBox minHeight={60 + 100 * lanes.length}>
        {(size) => (
          <StackedPlot
            {...{ ...size, lanes, extent, view }}
            name="Preview of the steps"
            caption={`Traces ${preview.traces.join(', ')}; ${provenance}.`}
            timeAxis={timeAxisOf(sampleRate)}
            onView={setZoom}
          />
        )}
      </PlotBox>
    </div>
  );
}
