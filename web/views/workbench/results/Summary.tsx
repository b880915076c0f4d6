import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/text/numbers.ts';
import type { Leakage, Tested } from '../analysis/useLeakage.ts';
import type { Results, Shown } from '../analysis/useResults.ts';
import type { Panel } from '../params.ts';
import { mhzText, peakText } from './captions.ts';

const VERDICTS = {
  right: 'Right',
  wrong: 'Wrong',
  unchecked: 'Unchecked',
  unfinished: 'Never ends',
};
const OUTCOMES = {
  detected: 'Leaks',
  notDetected: 'No leak seen',
  inconclusive: 'Inconclusive',
  undefined: 'Leakage',
};

interface Tile extends Shown<string> {
  panel: Panel;
  label: string;
  note: string;
  isBad?: boolean;
}

function formatted<Value>(
  { value, before, isStale }: Shown<Value>,
  word: (value: Value) => string | undefined,
): Shown<string> {
  return {
    isStale,
    value: value && (word(value) ?? 'none'),
    before: before && (word(before) ?? 'none'),
  };
}

function leakageTile({ compiled }: Results, { now, before }: Leakage): Tile {
  const leaksTime = ({ acquisition }: Tested): boolean =>
    Boolean(acquisition.experiment.setup.design.findings?.timingLeaks.length);
  const word = (tested: Tested): string | undefined => {
    if (leaksTime(tested)) return 'by timing';
    if (tested.test) return `|t| ${peakText(tested)}`;
    return tested.acquisition.status === 'running' ? undefined : 'No test';
  };
  return {
    panel: 'leakage',
    label: now && leaksTime(now) ? OUTCOMES.detected : OUTCOMES[now?.test?.outcome ?? 'undefined'],
    note: 'simulated',
    value: now ? word(now) : compiled.value && 'none',
    before: before && word(before),
    isStale: compiled.isStale,
    isBad: now !== undefined && (leaksTime(now) || now.test?.outcome === 'detected'),
  };
}

function tilesOf(results: Results, leakage: Leakage): Tile[] {
  const { check, compiled, area } = results;
  const isWrong = ['wrong', 'unfinished'].includes(check.value?.verdict ?? '');
  return [
    {
      panel: 'check',
      label: 'Output',
      note: 'simulated',
      isBad: isWrong,
      ...formatted(check, ({ verdict }) => VERDICTS[verdict]),
    },
    {
      panel: 'run',
      label: 'Cycles',
      note: 'simulated',
      ...formatted(check, ({ cycles }) =>
        cycles === undefined ? undefined : formatNumber(cycles),
      ),
    },
    {
      panel: 'path',
      label: 'Clock',
      note: 'estimated',
      ...formatted(compiled, ({ design: { findings } }) =>
        findings.estimatedMhz ? mhzText(findings.estimatedMhz) : undefined,
      ),
    },
    {
      panel: 'area',
      label: 'LUTs',
      note: 'estimated',
      ...formatted(area, ({ luts }) => formatNumber(luts)),
    },
    leakageTile(results, leakage),
  ];
}

interface SummaryProps {
  results: Results;
  leakage: Leakage;
  panel: Panel;
  onPanel: (panel: Panel) => void;
}

/** Each figure beside the one from before the edit. Pressing one opens its details. */
export function Summary({ results, leakage, panel, onPanel }: SummaryProps): ReactNode {
  return (
    <div className="workbench-summary" role="group" aria-label="Results">
      {tilesOf(results, leakage).map(({ label, note, value, before, isStale, isBad, ...tile }) => (
        <button
          key={tile.panel}
          type="button"
          data-testid={tile.panel}
          data-stale={value !== undefined && isStale}
          aria-current={tile.panel === panel}
          onClick={() => onPanel(tile.panel)}
        >
          <span>{label}</span>
          <strong className={isBad ? 'bad' : ''}>{value ?? '…'}</strong>
          <span className="before">{results.isEdited && `was ${before ?? '…'}`}</span>
          <span className="soft note">{value !== undefined && isStale ? 'out of date' : note}</span>
        </button>
      ))}
    </div>
  );
}
