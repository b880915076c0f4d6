import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { hasClasses } from '../../../core/trace-files/capture.ts';
import type { Capture, Inspection } from '../../../core/trace-files/capture.ts';
import type { Range } from '../../../core/trace-files/container.ts';
import type { Settings } from '../../../core/statistics/result.ts';
import type { Curve, Lane, Provenance } from '../../../ui/plots/lanes.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { StackedPlot } from '../../../ui/plots/StackedPlot.tsx';
import { ClassSizes } from '../../../ui/plots/ClassSizes.tsx';
import { timeAxisOf } from '../../../core/statistics/axis.ts';
import { CLASS_NAMES } from '../../../core/statistics/captions.ts';
import { formatNumber } from '../../../core/text/numbers.ts';

interface PreviewProps {
  inspection: Inspection;
  provenance: Provenance;
  settings: Settings | undefined;
  extent: Range;
  view: Range;
  onView: (view: Range) => void;
  /** It shares the screen with earlier results. */
  compact: boolean;
}

const CLASSES_SHOWN = 80;

/** The order of the classes shows at a glance whether they were interleaved. */
function ClassOrder({ capture }: { capture: Capture }): ReactNode {
  const first = Array.from(capture.classes.subarray(0, CLASSES_SHOWN));
  const names = first.map((side) => CLASS_NAMES[side] ?? '');
  return (
    <div
      className="class-order"
      role="img"
      aria-label={`The first traces: ${names.slice(0, 12).join(', ')}`}
    >
      <span className="soft small">First {first.length}</span>
      {names.map((name, trace) => (
        <i key={trace} className={`swatch tone-${name}`} />
      ))}
    </div>
  );
}

export function Preview(props: PreviewProps): ReactNode {
  const { inspection, provenance, settings, extent, view, onView, compact } = props;
  const { preview, shape } = inspection;
  const capture = hasClasses(inspection) ? inspection.capture : undefined;

  const lanes = useMemo(() => {
    const curves = preview.map((values, trace): Curve => ({
      values,
      firstSample: 0,
      tone: CLASS_NAMES[capture?.classes[trace] ?? -1] ?? 'ink',
    }));
    const regions = [
      ...(settings?.samples ? [{ label: 'tested', range: settings.samples }] : []),
      ...(settings?.align ? [{ label: 'aligned on', range: settings.align.window }] : []),
    ];
    const cut =
      extent.end < (shape?.sampleCount ?? 0) ? `first ${formatNumber(extent.end)} samples` : '';
    const lane = (title: string, shown: Curve[]): Lane => ({
      ...{ title, provenance, regions },
      notes: [cut || 'drag to zoom, double-click to undo', cut],
      curves: shown,
    });
    const together = lane(`The first ${curves.length} traces`, curves);
    return compact
      ? [together]
      : [together, { ...lane('Trace 0 alone', curves.slice(0, 1)), notes: [] }];
  }, [preview, capture, shape, provenance, settings, extent.end, compact]);

  return (
    <>
      {preview.length > 0 && (
        <PlotBox minHeight={compact ? 170 : 260}>
          {(size) => (
            <StackedPlot
              {...{ ...size, lanes, extent, view, onView }}
              name="Preview"
              timeAxis={timeAxisOf(settings?.sampleRate ?? capture?.sampleRate)}
              caption={`The first traces; ${provenance}.`}
            />
          )}
        </PlotBox>
      )}
      {inspection.capture && (
        <div className="class-summary">
          {capture && (
            <p>
              <ClassSizes counts={capture.classCounts} />{' '}
              {/* For two sets of files, the table says the same. */}
              {capture.spec.classes?.kind !== 'files' && (
                <span className="soft">{capture.classNote}</span>
              )}
            </p>
          )}
          {capture && !compact && <ClassOrder capture={capture} />}
          {inspection.capture.warnings.map((warning) => (
            <p key={warning} className="warning small">
              {warning}
            </p>
          ))}
        </div>
      )}
    </>
  );
}
