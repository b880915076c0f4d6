import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { extentOf } from '../../../ui/plots/lanes.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { StackedPlot } from '../../../ui/plots/StackedPlot.tsx';
import { captionOf, comparableWith } from './findings.ts';
import type { Finding } from './findings.ts';
import { comparisonOf } from './lanes.ts';

/** Keeps the results in sight while the next capture is set up. */
export function EarlierResults({ findings: all }: { findings: Finding[] }): ReactNode {
  const findings = useMemo(
    () => all.slice(-1).flatMap((newest) => comparableWith(all, newest)),
    [all],
  );
  const lanes = useMemo(() => comparisonOf(findings, 1), [findings]);
  if (findings.length === 0) return null;
  const extent = extentOf(findings.map(({ result }) => result));
  return (
    <>
      <h2 className="earlier-title soft">Earlier results, first order</h2>
      <PlotBox minHeight={60 + 84 * lanes.length}>
        {(size) => (
          <StackedPlot
            {...{ ...size, lanes, extent }}
            view={extent}
            name="Earlier results"
            caption={captionOf(findings)}
          />
        )}
      </PlotBox>
    </>
  );
}
