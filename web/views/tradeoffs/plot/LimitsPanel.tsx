import { useState } from 'react';
import type { ReactNode } from 'react';
import { SelectRow } from '../../../ui/fields.tsx';
import { ABOUT_IDS } from '../ids.ts';
import { FPGAS, isLimited } from '../limits.ts';
import type { Protection } from '../limits.ts';
import { METRIC_IDS, metricOf, METRICS } from '../metrics.ts';
import { limitsSetAside, NO_LIMITS, ROUND_COUNTS, sourceOfPart, useChoices } from '../params.ts';
import { BoundRow } from './BoundRow.tsx';
import type { Outcome } from './outcome.ts';

const PROTECTION_NAMES = [
  ['any', 'any'],
  ['masked', 'masked'],
  ['threshold', 'threshold only'],
] as const;

export function LimitsPanel({ outcome: { points, x, y } }: { outcome: Outcome }): ReactNode {
  const [choices, set, limits] = useChoices();
  const source = choices.figures;
  // Rows that had a limit at first stay, so that one does not vanish while it is being retyped.
  const [atFirst] = useState(() => METRIC_IDS.filter((id) => choices[id] > 0));
  const [clearings, setClearings] = useState(0);
  const always = [metricOf(source, 'slices').id, 'mbps', 'latency', x.id, y.id, ...atFirst];
  const otherParts = choices.fits.filter((name) => sourceOfPart(name) !== source);
  const metrics = METRICS[source].filter(({ id }) => always.includes(id) || choices[id] > 0);
  // Changing a limit deselects the design, so that the heading describes the result of the limits.
  const limit = (changes: Parameters<typeof set>[0]): void => set({ ...changes, design: '' });
  return (
    <>
      {points.length > 0 &&
        metrics.map((metric) => (
          <BoundRow
            key={`${metric.label} ${clearings}`}
            metric={metric}
            values={points.map(({ figures }) => figures[metric.id])}
            bound={choices[metric.id]}
            onChange={(bound) => limit({ [metric.id]: bound })}
          />
        ))}
      <SelectRow
        label="Protection"
        value={choices.protection}
        options={PROTECTION_NAMES}
        onChange={(protection) => limit({ protection: protection as Protection })}
      />
      {points.some(({ design }) => design.cipher.rounds < Math.max(...ROUND_COUNTS)) && (
        <SelectRow
          label="Rounds"
          value={String(limits.rounds)}
          options={ROUND_COUNTS.map((rounds) => [String(rounds), `at least ${rounds}`] as const)}
          onChange={(rounds) => limit({ rounds: Number(rounds) })}
        />
      )}
      <SelectRow
        label="Fits"
        value={choices.fits.find((name) => !otherParts.includes(name)) ?? ''}
        options={[['', 'any FPGA'], ...FPGAS[source].map(({ name }) => [name, name] as const)]}
        onChange={(part) => limit({ fits: part ? [...otherParts, part] : otherParts })}
      />
      <p className="soft small">
        Type a limit with any unit, such as 2.5 Gb/s, or drag a box on the plot. Latency is for one
        block, set-up included.
      </p>
      {(isLimited(limits) || limitsSetAside(choices).length > 0) && (
        <button
          type="button"
          onClick={() => {
            set(NO_LIMITS, 'push');
            setClearings(clearings + 1);
          }}
        >
          Clear the limits
        </button>
      )}
      <p className="soft small">{ABOUT_IDS[source]}</p>
    </>
  );
}
