import { scaleLog } from 'd3-scale';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { Fault } from '../../../ui/fields.tsx';
import { boundText } from '../limits.ts';
import type { Metric } from '../metrics.ts';
import { readLimit } from '../typedLimit.ts';

const STEPS = 100;

interface Edit {
  text: string;
  /** The limit that this text applied. If the limit changes some other way, the edit ends. */
  applied: number;
  /**
   * The limit before this edit. Invalid text restores it, instead of keeping a half-typed number.
   */
  before: number;
}

interface BoundRowProps {
  metric: Metric;
  /** Every design's figure, which the slider spans. */
  values: number[];
  /** 0 for none. */
  bound: number;
  onChange: (bound: number) => void;
}

export function BoundRow({ metric, values, bound, onChange }: BoundRowProps): ReactNode {
  const id = useId();
  const [lastEdit, setEdit] = useState<Edit>();
  const edit = lastEdit?.applied === bound ? lastEdit : undefined;
  const reading = edit && readLimit(edit.text, metric);
  const problem = reading && 'problem' in reading ? reading.problem : undefined;
  const inForce = bound > 0 && boundText({ metric, value: bound });
  const isConverted =
    edit && !problem && !/^(\d*\.?\d*|[1-9]\d{0,2}(,\d{3})+)$/.test(edit.text.trim());
  const scale = scaleLog([Math.min(...values) / 1.1, Math.max(...values) * 1.1], [0, STEPS]).clamp(
    true,
  );
  const [word, open] = metric.better === 'lower' ? ['at most', STEPS] : ['at least', 0];

  function type(text: string): void {
    const before = edit?.before ?? bound;
    const read = readLimit(text, metric);
    const applied = 'value' in read ? read.value : before;
    setEdit({ text, applied, before });
    onChange(applied);
  }
  function finish(): void {
    if (!problem) setEdit(undefined);
  }
  function slide(step: number): void {
    // At two digits, neighbouring steps can round to one value, and an arrow key would then do nothing.
    const digits = Number(scale.invert(step).toPrecision(2)) === bound ? 3 : 2;
    setEdit(undefined);
    onChange(step === open ? 0 : Number(scale.invert(step).toPrecision(digits)));
  }

  return (
    <div className="bound">
      <label htmlFor={id}>
        {metric.label} <span className="soft">{word}</span>
      </label>
      <input
        id={id}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        placeholder="any"
        value={edit?.text ?? (bound || '')}
        aria-invalid={Boolean(problem)}
        onChange={({ target }) => type(target.value)}
        onBlur={finish}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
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
        {problem &&
          `${problem} ${inForce ? `The limit is still ${inForce}.` : 'No limit is applied.'}`}
      </Fault>
      {isConverted && inForce && (
        <p className="soft small" role="status">
          Read as {inForce}.
        </p>
      )}
    </div>
  );
}
