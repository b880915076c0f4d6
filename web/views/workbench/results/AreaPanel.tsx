import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/text/numbers.ts';
import type { Analyser } from '../analysis/analyser.ts';
import type { PanelProps } from './panel.ts';

const ROWS = [
  ['luts', 'LUTs'],
  ['flipFlops', 'Flip-flops'],
  ['blockRams', 'Block RAMs'],
] as const;

export function AreaPanel({ results, analyser }: PanelProps & { analyser: Analyser }): ReactNode {
  const { area, isEdited, state } = results;
  const failure = results.now?.areaFailure;
  const columns = [
    ...(isEdited ? [['Before', area.before] as const] : []),
    [area.isStale && area.value ? 'Out of date' : 'Now', area.value] as const,
  ];
  return (
    <div className="text-panel">
      <h2>Yosys synthesises the design for an ECP5 FPGA, and counts its cells.</h2>
      <table className="area-table" aria-label="Area">
        <thead>
          <tr>
            <td />
            {columns.map(([title]) => (
              <th key={title} className="number">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.filter(
            ([name]) => name !== 'blockRams' || columns.some(([, one]) => one?.blockRams),
          ).map(([name, label]) => (
            <tr key={name}>
              <th scope="row">{label}</th>
              {columns.map(([title, one]) => (
                <td key={title} className="number">
                  {one ? formatNumber(one[name] ?? 0) : '…'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {state.isSynthesising && (
        <div className="workbench-activity">
          <progress aria-label="Synthesis" />
          <span>This can take minutes. You can go on editing.</span>
          <button type="button" onClick={() => analyser.cancelSynthesis()}>
            Cancel synthesis
          </button>
        </div>
      )}
      {failure && (
        <>
          <p className="problem">{failure}</p>
          <button type="button" onClick={() => analyser.retrySynthesis()}>
            Synthesise again
          </button>
        </>
      )}
      <p className="soft small">
        A LUT computes any function of four bits. These counts are estimates, since placing the
        design adds a few LUTs.
      </p>
    </div>
  );
}
