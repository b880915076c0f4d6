/** A test's settings, from what the user typed. Typed ranges include their last number. */
import type { Range } from '../../../core/trace-files/container.ts';
import type { Order, Settings } from '../../../core/statistics/result.ts';
import { formatNumber } from '../../../core/text/numbers.ts';

export type RangeText = readonly [first: string, last: string];

export interface SettingsText {
  order: Order;
  samples: RangeText;
  traces: RangeText;
  align: boolean;
  alignWindow: RangeText;
  maxShift: string;
  referenceTrace: string;
  /** What the next steps from an earlier result chose. The form shows it, and can drop it. */
  further: Pick<Settings, 'steps' | 'sampleRate' | 'pairs' | 'chi2' | 'search'>;
}

export type SettingsProblems = Partial<Record<keyof SettingsText, string>>;

export function rangeText(range: Range | undefined): RangeText {
  return range ? [String(range.start), String(range.end - 1)] : ['', ''];
}

export function settingsText({
  order,
  samples,
  traces,
  align,
  ...further
}: Settings): SettingsText {
  return {
    further,
    order,
    samples: rangeText(samples),
    traces: rangeText(traces),
    align: align !== undefined,
    alignWindow: rangeText(align?.window),
    maxShift: String(align?.maxShift ?? 10),
    referenceTrace: String(align?.referenceTrace ?? 0),
  };
}

/** With or without separators between the thousands. It is NaN for any other text. */
export function wholeNumberOf(typed: string): number {
  const digits = typed.trim().replace(/^\d{1,3}([,_ ]\d{3})+$/, (all) => all.replace(/\D/g, ''));
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

export function parseSettings(
  text: SettingsText,
  { sampleCount, traceCount }: { sampleCount: number; traceCount: number },
): { settings: Settings; problems: SettingsProblems } {
  const problems: SettingsProblems = {};

  function numberOf(field: keyof SettingsText, typed: string, least: number, most: number): number {
    const value = wholeNumberOf(typed);
    if (value >= least && value <= most) return value;
    const found = typed.trim() === '' ? 'This needs' : `“${typed.slice(0, 16)}” is not`;
    problems[field] ??=
      `${found} a whole number from ${formatNumber(least)} to ${formatNumber(most)}.`;
    return least;
  }

  function rangeOf(field: 'samples' | 'traces' | 'alignWindow', count: number): Range | undefined {
    const [first, last] = text[field].map((typed) => typed.trim());
    if (!first && !last) return undefined;
    const start = first ? numberOf(field, first, 0, count - 1) : 0;
    const end = last ? numberOf(field, last, start, count - 1) + 1 : count;
    return problems[field] ? undefined : { start, end };
  }

  const settings: Settings = {
    ...text.further,
    order: text.order,
    samples: rangeOf('samples', sampleCount),
    traces: rangeOf('traces', traceCount),
  };
  if (text.align) {
    const window = rangeOf('alignWindow', sampleCount);
    const maxShift = numberOf('maxShift', text.maxShift, 1, sampleCount - 1);
    const referenceTrace = numberOf('referenceTrace', text.referenceTrace, 0, traceCount - 1);
    if (window) settings.align = { window, maxShift, referenceTrace };
    else problems.alignWindow ??= 'Choose the samples of a feature that every trace has.';
  }
  return { settings, problems };
}
