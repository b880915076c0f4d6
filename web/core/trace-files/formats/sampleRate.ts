/** Turns a rate, or a time between samples, as a file states it, into a sample rate in hertz. */

const PREFIXES: Partial<Record<string, number>> = {
  g: 1e9,
  k: 1e3,
  '': 1,
  milli: 1e-3,
  u: 1e-6,
  μ: 1e-6,
  micro: 1e-6,
  n: 1e-9,
  nano: 1e-9,
  p: 1e-12,
  pico: 1e-12,
};
const TIME_UNIT = /^(m|milli|u|μ|micro|n|nano|p|pico|)(?:s|secs?|seconds?)$/;
const RATE_UNIT = /^([kmg]?)(?:hz|sps|sa?(?:mples)?\/s(?:ec)?)$/;
/**
 * A setting without a unit is in hertz or seconds by convention. Outside these rates it is more
 * likely a placeholder, or in megahertz or nanoseconds, so it is not used.
 */
const USUAL_HERTZ = { least: 1e4, most: 1e12 };
/** Intervals are often stored in single precision. */
const DIGITS = 6;

const RATE_NAME = /^(?:fs|srate|(?:scope|adc)?sampl(?:e|ing)(?:rate|freq(?:uency)?))(?:in)?(.*)$/;
const INTERVAL_NAME =
  /^(?:dt|deltat|[tx]inc(?:r|rement)?|wfincrement|timestep|(?:t|time|horiz|sampl(?:e|ing))(?:interval|period))(?:in)?(.*)$/;

const plain = (unit: string): string => unit.normalize('NFKC').trim().toLowerCase();

/** The seconds in a unit such as `ns`. Undefined if it is not a unit of time. */
export function secondsIn(unit: string): number | undefined {
  const prefix = TIME_UNIT.exec(plain(unit))?.[1];
  return prefix === 'm' ? 1e-3 : PREFIXES[prefix ?? '?'];
}

function hertzIn(unit: string): number | undefined {
  const prefix = RATE_UNIT.exec(plain(unit))?.[1];
  return prefix === 'm' ? 1e6 : PREFIXES[prefix ?? '?'];
}

function plausibleRate(hertz: number, unit: string): number | undefined {
  const isUsual = hertz >= USUAL_HERTZ.least && hertz <= USUAL_HERTZ.most;
  // Writers put 0 or 1 where they do not know.
  const isStated = unit !== '' && hertz > 0 && hertz !== 1 && Number.isFinite(hertz);
  return isUsual || isStated ? hertz : undefined;
}

/** `unit` is empty if the file gives none. */
export function rateOfInterval(interval: number, unit: string): number | undefined {
  const seconds = interval * (unit === '' ? 1 : (secondsIn(unit) ?? NaN));
  return plausibleRate(Number((1 / seconds).toPrecision(DIGITS)), unit);
}

export function rateOfFrequency(frequency: number, unit: string): number | undefined {
  const hertz = frequency * (unit === '' ? 1 : (hertzIn(unit) ?? NaN));
  return plausibleRate(Number(hertz.toPrecision(15)), unit);
}

export interface RateSetting {
  /** The unit that ends the name, as in `fs_mhz` or `Sample Interval (ns)`, or empty. */
  unit: string;
  rateOf: typeof rateOfInterval;
}

/** How to read a setting of this name, if it gives the sample rate. */
export function rateSettingNamed(name: string): RateSetting | undefined {
  const letters = plain(name.slice(0, 100))
    .replace(/^rate(?=\W*[([])/, 'samplerate')
    .replace(/[^\p{L}\d/]/gu, '');
  const [rate, interval] = [RATE_NAME, INTERVAL_NAME].map((pattern) => pattern.exec(letters)?.[1]);
  if (rate === '' || (rate && hertzIn(rate))) return { unit: rate, rateOf: rateOfFrequency };
  if (interval === '' || (interval && secondsIn(interval)))
    return { unit: interval, rateOf: rateOfInterval };
  return undefined;
}

/** `text` is a number, perhaps with its unit, as in `2.5 GSa/s`. */
export function rateOfSetting(setting: RateSetting, text: string, unit = ''): number | undefined {
  const [, value, own] =
    /^\s*(\+?[\d.]+(?:e[-+]?\d+)?)\s*(\S*)\s*$/i.exec(text.slice(0, 100)) ?? [];
  return setting.rateOf(Number(value), own || setting.unit || unit);
}

/** The unit of a column or array of times, from a name such as `Time (µs)` or `t_ns`. */
export function timeUnitIn(name: string): string | undefined {
  const text = plain(name.slice(0, 100));
  const bracketed = /[([]([^()[\]]*)[)\]]/.exec(text)?.[1];
  const unit = bracketed ?? text.replace(/^(time|zeit|temps|t(?=[\s_/]))([\s_/]+(in[\s_])?)?/, '');
  // `times` is a plural, and not a time in seconds.
  return text !== 'times' && secondsIn(unit) ? unit : undefined;
}

export const isSameRate = (a: number, b: number): boolean => Math.abs(a / b - 1) < 0.01;

/** The rate that all those which are known agree on. */
export function commonRate(rates: (number | undefined)[]): number | undefined {
  const known = rates.filter((rate) => rate !== undefined);
  return known.every((rate) => isSameRate(rate, known[0] ?? NaN)) ? known[0] : undefined;
}
