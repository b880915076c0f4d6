/** A limit as a person types it: “2.5 Gb/s”, “2k”, “2 500” or “2,5 µs”. */
import { formatNumber } from '../../core/text/numbers.ts';
import type { Metric, MetricId } from './metrics.ts';

export type Reading = { value: number } | { problem: string };

export const LARGEST_LIMIT = 1e12;

type Quantity = 'rate' | 'clock' | 'time' | 'slices' | 'luts' | 'ffs' | 'cycles' | 'efficiency';

const QUANTITIES: Record<MetricId, Quantity> = {
  slices: 'slices',
  luts: 'luts',
  ffs: 'ffs',
  mhz: 'clock',
  period: 'time',
  cycles: 'cycles',
  mbps: 'rate',
  efficiency: 'efficiency',
  latency: 'time',
};
const COUNTS: readonly Quantity[] = ['slices', 'luts', 'ffs'];

const NAMES: Record<Quantity, string> = {
  rate: 'a throughput',
  clock: 'a clock rate',
  time: 'a time',
  slices: 'a count of slices',
  luts: 'a count of LUTs',
  ffs: 'a count of flip-flops',
  cycles: 'a count of cycles',
  efficiency: 'a throughput per area',
};

const MULTIPLES: Partial<Record<string, number>> = { '': 1, k: 1e3, m: 1e6, g: 1e9, t: 1e12 };
const NANOSECONDS: Partial<Record<string, number>> = {
  '': 1e9, m: 1e6, milli: 1e6, u: 1e3, μ: 1e3, micro: 1e3, n: 1, nano: 1, p: 1e-3, pico: 1e-3,
}; // prettier-ignore

/** In Mb/s. */
function rateOf(unit: string): number | undefined {
  const match = /^([kmgt]?)(i?)(bits?|bytes?|b)(?:ps|(?:\/|per)s(?:ec(?:ond)?)?)?$/i.exec(unit);
  if (!match) return undefined;
  const [, prefix = '', binary, word = ''] = match;
  const decimal = MULTIPLES[prefix.toLowerCase()] ?? 1;
  const multiple = binary ? 1024 ** Math.round(Math.log10(decimal) / 3) : decimal;
  return (multiple * (word === 'B' || /^byte/i.test(word) ? 8 : 1)) / 1e6;
}

/** The unit's quantity, and its size in the unit that limits of that quantity have. */
function unitOf(unit: string): [Quantity, number] | undefined {
  const lower = unit.toLowerCase();
  const rate = rateOf(unit);
  if (rate) return ['rate', rate];
  const perArea = rateOf(/^(.+)(?:\/|per)(?:slice|lut4?)$/i.exec(unit)?.[1] ?? '');
  if (perArea) return ['efficiency', perArea];
  const hertz = MULTIPLES[/^([kmg]?)hz$/.exec(lower)?.[1] ?? '?'];
  if (hertz) return ['clock', hertz / 1e6];
  const time =
    NANOSECONDS[/^([munpμ]?|milli|micro|nano|pico)s(?:ec(?:ond)?s?)?$/.exec(lower)?.[1] ?? '?'];
  if (time) return ['time', time];
  if (/^slices?$/.test(lower)) return ['slices', 1];
  if (/^lut[46]?s?$/.test(lower)) return ['luts', 1];
  if (/^(ffs?|flip-?flops?)$/.test(lower)) return ['ffs', 1];
  return /^(cpb|c\/b|cycles?((\/|per|a)(b|byte))?)$/.test(lower) ? ['cycles', 1] : undefined;
}

/** The 7-series has slices and six-input LUTs, and the ECP5 has LUT4s. */
function isOtherArea(unit: string, metric: Metric): boolean {
  const onEcp5 = metric.unit.includes('LUT4');
  if (metric.id === 'efficiency') return /slice$/i.test(unit) === onEcp5;
  return (onEcp5 ? /lut6/i : /lut4/i).test(unit);
}

/** What the words after the number multiply it by. */
function scaleOf(typed: string, metric: Metric): Reading {
  const wanted = QUANTITIES[metric.id];
  const unit = typed.replace(/\s/g, '');
  if (unit === '') return { value: 1 };
  if (/^[KMGT]I?B(PS|\/S)$/.test(unit))
    return { problem: `“${typed}” could be bits or bytes. Type ${unit[0]}b/s or ${unit[0]}B/s.` };
  // “2.5 G” is gigabits or gigahertz, and not a billion megabits.
  if (/^[mg]$/i.test(unit) && (wanted === 'rate' || wanted === 'clock'))
    return { value: (MULTIPLES[unit.toLowerCase()] ?? 1) / 1e6 };
  const prefixed = unitOf(unit)
    ? undefined
    : (COUNTS.includes(wanted) ? /^([km])(.*)/i : /^(k)(.*)/i).exec(unit);
  const [, prefix = '', rest = unit] = prefixed ?? [];
  const [quantity, size = 1] = rest === '' ? [wanted] : (unitOf(rest) ?? []);
  const own = metric.unit.replace(/^ns .*/, 'ns');
  if (!quantity)
    return { problem: `“${typed}” is not a unit known here. This limit is in ${own}.` };
  if (quantity !== wanted)
    return { problem: `“${typed}” is ${NAMES[quantity]}, but this limit is in ${own}.` };
  if (rest !== '' && isOtherArea(rest, metric))
    return { problem: `“${typed}” is another measure of area. This limit is in ${own}.` };
  return { value: size * (MULTIPLES[prefix.toLowerCase()] ?? 1) };
}

/**
 * One separator before three digits is ambiguous. It is accepted where the English reading is also
 * the likely size, as in “2,500” Mb/s and “2.816” Gb/s, and refused otherwise.
 */
function numberOf(digits: string, thousandsAreUsual: boolean): Reading {
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) && digits.includes(',') !== thousandsAreUsual) {
    const decimal = String(Number(digits.replace(',', '.'))).replace(/\.\d{3}$/, '$&0');
    return {
      problem: `“${digits}” could be a decimal or thousands. Type ${decimal} or ${digits.replace(/\D/, '')}.`,
    };
  }
  const grouped = /^([1-9]\d{0,2}([., '’_])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/.exec(digits);
  if (grouped && !/^\d+\.\d+$/.test(digits))
    return { value: Number(`${grouped[1]?.replace(/\D/g, '')}.${grouped[3] ?? ''}`) };
  return /^\d*[.,]?\d*$/.test(digits)
    ? { value: Number(digits.replace(',', '.')) }
    : { problem: `“${digits}” is not one number: thousands come in groups of three digits.` };
}

const TYPED =
  /^(?:([<≤]=?|at most|max|up to|under|below)|([>≥]=?|at least|min|over|above))? ?([-−+]?)([.,]?\d(?:[\d.,'’_ ]*[\d.,])?)(e[+-]?\d+)? ?(.*)$/i;

/** In the metric's own unit. Nothing typed, or “any”, is 0: no limit. */
export function readLimit(text: string, metric: Metric): Reading {
  const tidy = text.normalize('NFKC').replace(/\s+/g, ' ').trim();
  if (/^(any)?$/i.test(tidy)) return { value: 0 };
  const [, most, least, sign, digits, exponent = '', unit = ''] = TYPED.exec(tidy) ?? [];
  if (!digits) return { problem: 'Start with a number, such as 2,500.' };
  if (metric.better === 'lower' ? least : most)
    return {
      problem: `This limit is the ${most ? 'least' : 'most'} allowed, so “${most ?? least}” cannot apply.`,
    };
  const scale = scaleOf(unit, metric);
  if ('problem' in scale) return scale;
  const quantity = QUANTITIES[metric.id];
  const isSmall = quantity === 'cycles' || quantity === 'efficiency';
  const number = numberOf(digits, scale.value <= 1 && !isSmall && !exponent);
  if ('problem' in number) return number;
  const value = Number((number.value * Number(`1${exponent}`) * scale.value).toPrecision(12));
  if (value === 0 || (sign && sign !== '+'))
    return { problem: 'A limit must be above 0. Leave it empty for none.' };
  if (!(value < LARGEST_LIMIT))
    return { problem: 'That is too large. Leave it empty for no limit.' };
  if (COUNTS.includes(quantity) && !Number.isInteger(value))
    return { problem: `${formatNumber(value)} is not a whole number of ${metric.unit}.` };
  return { value };
}
