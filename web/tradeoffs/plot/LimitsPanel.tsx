import { scaleLog } from 'd3-scale';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { Fault, SelectRow } from '../../ui/fields.tsx';
import { FPGAS, isLimited } from '../limits.ts';
import type { Protection } from '../limits.ts';
import { metricOf, METRICS } from '../metrics.ts';
import type { Metric } from '../metrics.ts';
import { NO_LIMITS, readBound, ROUND_COUNTS, useChoices } from '../params.ts';
import type { Outcome } from './outcome.ts';

const STEPS = 100;
const PROTECTION_NAMES = [
  ['any', 'any'],
  ['masked', 'masked'],
  ['threshold', 'threshold only'],
] as const;

interface BoundRowProps {
  metric: Metric;
  /** Every design's figure, which the slider spans. */
  values: number[];
  /** 0 for none. */
  bound: number;
  onChange: (bound: number) => void;
}

function BoundRow({ metric, values, bound, onChange }: BoundRowProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const unreadable = typed !== undefined && typed.trim() !== '' && !readBound(typed.trim());
  const scale = scaleLog([Math.min(...values) / 1.1, Math.max(...values) * 1.1], [0, STEPS]).clamp(
    true,
  );
  const [word, open] = metric.better === 'lower' ? ['at most', STEPS] : ['at least', 0];

  function type(text: string): void {
    setTyped(text);
    const value = text.trim() === '' ? 0 : readBound(text.trim());
    if (value !== undefined) onChange(value);
  }
  function slide(step: number): void {
    // Rounded to two digits, neighbouring steps can be one value, and a key would never leave it.
    const digits = Number(scale.invert(step).toPrecision(2)) === bound ? 3 : 2;
    setTyped(undefined);
    onChange(step === open ? 0 : Number(scale.invert(step).toPrecision(digits)));
  }

  return (
    <div className="bound">
      <label htmlFor={id}>
        {metric.label} <span className="soft">{word}</span>
      </label>
      <input
        id={id}
        inputMode="decimal"
        placeholder="any"
        value={typed ?? (bound || '')}
        aria-invalid={unreadable}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyped(undefined)}
      />
      <input
        type="range"
        className={metric.better}
        aria-label={`Slider for ${metric.label}`}
        aria-valuetext={bound ? `${word} ${bound}` : 'any'}
        max={STEPS}
        value={bound ? Math.round(scale(bound)) : open}
        onChange={({ target }) => slide(target.valueAsNumber)}
      />
      <Fault>
        {unreadable ? `Type a number of ${metric.unit} above 0, such as 2,500.` : undefined}
      </Fault>
    </div>
  );
}

export function LimitsPanel({ outcome: { points, x, y } }: { outcome: Outcome }): ReactNode {
  const [choices, set, limits] = useChoices();
  const source = choices.figures;
  const always = [metricOf(source, 'slices').id, 'mbps', 'latency', x.id, y.id];
  const metrics = METRICS[source].filter(({ id }) => always.includes(id) || choices[id] > 0);
  // A change of limits gives the heading back to the survivors.
  const limit = (changes: Parameters<typeof set>[0]): void => set({ ...changes, design: '' });
  return (
    <>
      {points.length > 0 &&
        metrics.map((metric) => (
          <BoundRow
            key={metric.id}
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
      {points.some(({ design }) => design.rounds < Math.max(...ROUND_COUNTS)) && (
        <SelectRow
          label="Rounds"
          value={String(limits.rounds)}
          options={ROUND_COUNTS.map((rounds) => [String(rounds), `at least ${rounds}`] as const)}
          onChange={(rounds) => limit({ rounds: Number(rounds) })}
        />
      )}
      <SelectRow
        label="Fits"
        value={choices.fits}
        options={[['', 'any FPGA'], ...FPGAS[source].map(({ name }) => [name, name] as const)]}
        onChange={(fits) => limit({ fits })}
      />
      <p className="soft small">
        Or drag a box on the plot. Latency is for one block, set-up included.
      </p>
      {isLimited(limits) && (
        <button type="button" onClick={() => set(NO_LIMITS, 'push')}>
          Clear the limits
        </button>
      )}
    </>
  );
}
