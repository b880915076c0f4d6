/** Correlation against time, for one part of the key and for all of them. */
import { partNounOf } from '../../../core/statistics/recovery/result.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import type { Curve, Lane } from '../../../ui/plots/lanes.ts';
import { correlationText, partName, sampleText } from './captions.ts';
import type { KeyStudy } from './definition.ts';

function laneOf({ record, result }: KeyStudy, title: string, values: Float32Array): Lane {
  const { threshold, firstSample } = result;
  return {
    title,
    provenance: record.provenance,
    unit: 'r',
    curves: [{ values: values, firstSample, tone: 'ink' }],
    test: { threshold, corrected: threshold, confirmed: [] },
    legend: [['band', `chance, ±${correlationText(threshold)}`]],
  };
}

export function partLane(study: KeyStudy, part: number): Lane {
  const { result } = study;
  const { guess = new Float32Array(), others = [] } = result.curves[part] ?? {};
  const { correlation = 0, sample = 0 } = result.parts[part] ?? {};
  const lane = laneOf(study, partName(result, part), guess);
  const peak = `r = ${correlationText(correlation)}`;
  const envelope = (others.length > 0 ? [1, -1] : []).map((sign): Curve => ({
    values: Float64Array.from(others, (value) => sign * value),
    firstSample: result.firstSample,
    tone: 'rival',
  }));
  return {
    ...lane,
    notes: [
      `${peak} at ${sampleText(study, sample)}`,
      `${peak} at sample ${formatNumber(sample)}`,
      peak,
    ],
    curves: [...lane.curves, ...envelope],
    legend: [
      ...(lane.legend ?? []),
      ...(others.length > 0 ? [['rival', 'strongest other guess'] as const] : []),
    ],
  };
}

/** At each sample, the correlation of whichever part has the largest. */
export function wholeKeyLane(study: KeyStudy): Lane {
  const { curves, sampleCount, parts, target } = study.result;
  const strongest = new Float32Array(sampleCount);
  for (const { guess } of curves) {
    guess.forEach((value, at) => {
      if (Math.abs(value) > Math.abs(strongest[at] ?? 0)) strongest[at] = value;
    });
  }
  return laneOf(study, `Strongest of all ${parts.length} ${partNounOf(target)}s`, strongest);
}
