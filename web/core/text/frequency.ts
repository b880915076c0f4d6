/** Frequencies and times, with their SI prefixes. */
import { format } from 'd3-format';

const PREFIXES: Record<string, number> = { '': 1, k: 1e3, K: 1e3, M: 1e6, G: 1e9, g: 1e9 };
const FREQUENCY = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*([kmg]?)(hz|sa?\/s|sps)?$/i;

/** Such as `20 MHz`, `1.25GS/s`, `5e8` or `0.1`. A small m is refused, since it means a thousandth. */
export function parseFrequency(text: string): { value: number; hasUnit: boolean } | undefined {
  const [, digits, exponent = '', prefix = '', unit = ''] = FREQUENCY.exec(text.trim()) ?? [];
  const value = Number(`${digits}${exponent}`) * (PREFIXES[prefix] ?? NaN);
  return value > 0 && value < Infinity ? { value, hasUnit: prefix + unit !== '' } : undefined;
}

function withPrefix(value: number, unit: string, digits: number): string {
  return format(`.${digits}~s`)(value).replace(/\p{L}?$/u, (prefix) => ` ${prefix}${unit}`);
}

export const frequencyText = (hertz: number, digits = 4): string => withPrefix(hertz, 'Hz', digits);
export const timeText = (seconds: number, digits = 4): string => withPrefix(seconds, 's', digits);
