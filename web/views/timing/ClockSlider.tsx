import type { ReactNode } from 'react';
import { rateOf } from './captions.ts';

/** Few enough that each step changes the three digits of the rate. */
const STEPS = 75;

export interface ClockSliderProps {
  periodNs: number;
  /** The shortest and the longest period on offer. */
  limits: readonly [number, number];
  onPeriod: (periodNs: number) => void;
}

/** Its values are negated, so that right is faster. */
export function ClockSlider({
  periodNs,
  limits: [shortest, longest],
  onPeriod,
}: ClockSliderProps): ReactNode {
  return (
    <input
      type="range"
      className="clock-slider"
      aria-label="Clock rate"
      aria-valuetext={rateOf(periodNs)}
      min={-longest}
      max={-shortest}
      step={(longest - shortest) / STEPS}
      value={-periodNs}
      onChange={({ target }) => onPeriod(-target.valueAsNumber)}
    />
  );
}
