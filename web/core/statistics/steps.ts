/** Preprocessing steps as users write them, such as `average:20`, and what a chain of them leaves. */
import type { TraceStep } from '../../../build/statistics/statistics.js';
import { listed } from '../text/listed.ts';
import { formatNumber } from '../text/numbers.ts';
import { frequencyText, parseFrequency } from '../text/frequency.ts';
import { TraceError } from '../trace-files/bytes.ts';
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';
import type { Preprocessed } from './result.ts';

export interface StepKind {
  title: string;
  /** What follows the name, each after a colon. Those in brackets may be left out. */
  values: string[];
  purpose: string;
}

export const STEP_KINDS = {
  dc: {
    title: 'Remove the mean',
    values: [],
    purpose:
      'Subtracts each trace’s own mean, which removes a level that drifts, but also a leak that lifts a whole trace.',
  },
  average: {
    title: 'Moving average',
    values: ['N'],
    purpose:
      'Averages each N neighbours, which gathers a leak that is wide or that moves a little.',
  },
  decimate: {
    title: 'Decimate',
    values: ['N'],
    purpose: 'Keeps every Nth sample. Average or filter first, or a leak may fall between them.',
  },
  abs: {
    title: 'Absolute value',
    values: [],
    purpose: 'Drops each value’s sign, so that a signal that swings both ways can be averaged.',
  },
  lowpass: {
    title: 'Low-pass filter',
    values: ['FREQUENCY'],
    purpose: 'Removes what changes faster than this frequency.',
  },
  highpass: {
    title: 'High-pass filter',
    values: ['FREQUENCY'],
    purpose: 'Removes what changes more slowly than this frequency.',
  },
  bandpass: {
    title: 'Band-pass filter',
    values: ['LOW', 'HIGH'],
    purpose: 'Keeps only the frequencies between these two.',
  },
  bandstop: {
    title: 'Band-stop filter',
    values: ['LOW', 'HIGH'],
    purpose: 'Removes the frequencies between these two.',
  },
  notch: {
    title: 'Notch filter',
    values: ['FREQUENCY', '[WIDTH]'],
    purpose: 'Removes one frequency, such as that of interference.',
  },
  align: {
    title: 'Align',
    values: ['START', 'END', 'SHIFT', '[TRACE]'],
    purpose: 'Shifts each trace as a whole, until some of its samples match those of one trace.',
  },
  resync: {
    title: 'Resynchronise on the clock',
    values: ['PERIOD'],
    purpose: 'Cuts each trace at the clock’s peaks, so that every cycle lines up.',
  },
} satisfies Record<string, StepKind>;

export type StepName = keyof typeof STEP_KINDS;

export const STEP_NAMES = Object.keys(STEP_KINDS) as StepName[];
export const usageOf = (name: StepName): string => [name, ...STEP_KINDS[name].values].join(':');

const MOST_STEPS = 32;
export const MAX_ALIGNMENT_PRODUCTS = 1e9;
/** A notch is this many times narrower than its frequency, unless its width is given. */
const NOTCH_QUALITY = 30;
/** A filter with a lower frequency, in cycles a sample, loses too many digits. */
const LOWEST_FREQUENCY = 1e-6;
/** Resynchronising leaves out the last cycles, which a trace with a slow clock does not reach. */
const SPARE_CYCLES = { least: 2, share: 0.02 };

/** A step that has yet to be given its values from a reference trace. */
interface PlannedStep {
  step: TraceStep;
  reference?: { trace: number; columns: Range };
}

/** What a step receives, or leaves. Sample n lies at `origin + n * spacing` in the files. */
interface Stage {
  samples: Range;
  origin: number;
  spacing: number;
}

export interface Plan {
  steps: PlannedStep[];
  tested: Range;
  preprocessed: Preprocessed;
}

/** What is known of the traces. `sampleRate` is that of the files, in hertz. */
export interface Shape {
  samples: Range;
  traceCount: number;
  sampleRate?: number;
}

/** A step that cannot be read, or does not fit its traces. */
export class StepError extends TraceError {
  readonly index: number;
  /** Without the step's name. */
  readonly reason: string;

  constructor(text: string, index: number, reason: string) {
    super(`The step “${text}” cannot be used. ${reason}`);
    this.index = index;
    this.reason = reason;
  }
}

export function partsOf(text: string): { name: StepName | undefined; values: string[] } {
  const [first = '', ...values] = text.split(':').map((part) => part.trim());
  return { name: STEP_NAMES.find((name) => name === first.toLowerCase()), values };
}

const PHRASES: Partial<Record<StepName, (value: string) => string>> = {
  dc: () => 'removing each trace’s mean',
  average: (length) => `averaging ${length} samples`,
  decimate: (factor) => `keeping 1 in ${factor}`,
  abs: () => 'taking absolute values',
  align: () => 'alignment',
  resync: () => 'resynchronising',
};

/** Such as “alignment and a low-pass filter”. */
export function stepsText(texts: readonly string[]): string {
  return listed(
    texts.map((text) => {
      const {
        name,
        values: [value = ''],
      } = partsOf(text);
      return name ? (PHRASES[name]?.(value) ?? `a ${STEP_KINDS[name].title.toLowerCase()}`) : text;
    }),
  );
}

/** Reads one step's values, and refuses those that do not fit. */
class Reader {
  readonly values: string[];
  readonly refuse: (reason: string) => never;
  readonly #rate: number | undefined;

  constructor(values: string[], rate: number | undefined, refuse: (reason: string) => never) {
    this.values = values;
    this.#rate = rate;
    this.refuse = refuse;
  }

  number(index: number, noun: string, least: number, most: number, isWhole = true): number {
    const text = this.values[index] ?? '';
    const value = (isWhole ? /^\d+$/ : /^\d+(\.\d*)?$/).test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    if (least > most) this.refuse('Too few samples are left for it.');
    return this.refuse(
      `${noun} needs a ${isWhole ? 'whole ' : ''}number from ${formatNumber(least)} to ${formatNumber(most)}.`,
    );
  }

  band(): { low: number; high: number } {
    const [low, high] = [this.frequency(0), this.frequency(1)];
    if (low >= high) this.refuse('The second frequency needs to be above the first.');
    return { low, high };
  }

  /** In cycles a sample. A bare number is that already, unless it is too large to be. */
  frequency(index: number): number {
    const [text = '', rate] = [this.values[index], this.#rate];
    const { value = NaN, hasUnit } = parseFrequency(text) ?? {};
    if (hasUnit && !rate)
      this.refuse(
        'The sample rate is not known. Give it, or give the frequency in cycles a sample, such as 0.1.',
      );
    const cycles = rate && (hasUnit || value >= 1) ? value / rate : value;
    if (cycles >= LOWEST_FREQUENCY && cycles < 0.5) return cycles;
    return this.refuse(
      rate
        ? `A frequency needs to be from ${frequencyText(LOWEST_FREQUENCY * rate)} to under ${frequencyText(rate / 2)}, which is half the sample rate at this step.`
        : 'A frequency needs to be in cycles a sample, from 0.000001 to under 0.5.',
    );
  }
}

type Planner = (read: Reader, stage: Stage, shape: Shape) => PlannedStep & { leaves?: Stage };

/** Numbers the samples from 0 again, since they no longer match those of the files. */
function renumbered({ samples, origin, spacing }: Stage, count: number, factor: number): Stage {
  return {
    samples: { start: 0, end: count },
    origin: origin + samples.start * spacing,
    spacing: spacing * factor,
  };
}

const PLANNERS: Record<StepName, Planner> = {
  dc(read, { samples }) {
    if (lengthOf(samples) < 2) read.refuse('One sample less its own mean is always zero.');
    return { step: { kind: 'dc' } };
  },
  abs: () => ({ step: { kind: 'abs' } }),
  average(read, { samples, origin, spacing }) {
    const length = read.number(0, 'The length', 1, lengthOf(samples));
    // An average takes the number of the sample in its middle, so a leak keeps its place.
    const [before, after] = [length >> 1, (length - 1) >> 1];
    const kept = { start: samples.start + before, end: samples.end - after };
    return {
      step: { kind: 'average', length },
      leaves: { samples: kept, origin: origin + ((after - before) / 2) * spacing, spacing },
    };
  },
  decimate(read, stage) {
    const factor = read.number(0, 'The factor', 1, lengthOf(stage.samples));
    const count = Math.ceil(lengthOf(stage.samples) / factor);
    return {
      step: { kind: 'decimate', factor },
      leaves: factor > 1 ? renumbered(stage, count, factor) : stage,
    };
  },
  lowpass: (read) => ({ step: { kind: 'lowpass', cutoff: read.frequency(0) } }),
  highpass: (read) => ({ step: { kind: 'highpass', cutoff: read.frequency(0) } }),
  bandpass: (read) => ({ step: { kind: 'bandpass', ...read.band() } }),
  bandstop: (read) => ({ step: { kind: 'bandstop', ...read.band() } }),
  notch(read) {
    const centre = read.frequency(0);
    const width = read.values[1] ? read.frequency(1) : centre / NOTCH_QUALITY;
    return { step: { kind: 'notch', centre, width } };
  },
  align(read, stage, { traceCount }) {
    const { start: first, end: limit } = stage.samples;
    const start = read.number(0, 'The start', first, limit - 2);
    const end = read.number(1, 'The end', start + 2, limit);
    const affordable = Math.floor((MAX_ALIGNMENT_PRODUCTS / (end - start) - 1) / 2);
    const maxShift = read.number(
      2,
      'The largest shift',
      1,
      Math.min(affordable, (limit - first - 1) >> 1),
    );
    const trace = read.values[3] ? read.number(3, 'The reference trace', 0, traceCount - 1) : 0;
    const samples = { start: first + maxShift, end: limit - maxShift };
    const kept = { first: maxShift, count: lengthOf(samples) };
    return {
      step: { kind: 'align', reference: [], column: start - first, maxShift, ...kept },
      reference: { trace, columns: { start: start - first, end: end - first } },
      leaves: { ...stage, samples },
    };
  },
  resync(read, stage) {
    const length = lengthOf(stage.samples);
    const period = read.number(0, 'The period, in samples,', 3, Math.floor(length / 5), false);
    const cycles = Math.floor((length / period) * (1 - SPARE_CYCLES.share)) - SPARE_CYCLES.least;
    const piece = Math.round(period);
    const leaves = renumbered(stage, cycles * piece, period / piece);
    return {
      step: { kind: 'resync', period, phase: 0, cycles },
      reference: { trace: 0, columns: { start: 0, end: length } },
      // The first peak is about a period in, and its piece starts a third of a period before it.
      leaves: { ...leaves, origin: leaves.origin + (2 / 3) * period * stage.spacing },
    };
  },
};

export function planSteps(texts: readonly string[], shape: Shape): Plan {
  if (texts.length > MOST_STEPS)
    throw new TraceError(`There are ${texts.length} steps, and the limit is ${MOST_STEPS}.`);
  let stage: Stage = { samples: shape.samples, origin: 0, spacing: 1 };
  const steps = texts.map((text, index) => {
    function refuse(reason: string): never {
      throw new StepError(text, index, reason);
    }
    const { name, values } = partsOf(text);
    if (!name) refuse(`The steps are ${STEP_NAMES.map(usageOf).join(', ')}.`);
    const names: string[] = STEP_KINDS[name].values;
    const needed = names.filter((value) => !value.startsWith('[')).length;
    if (values.length < needed || values.length > names.length)
      refuse(`Write it as ${usageOf(name)}.`);
    const rate = shape.sampleRate && shape.sampleRate / stage.spacing;
    const { leaves = stage, ...planned } = PLANNERS[name](
      new Reader(values, rate, refuse),
      stage,
      shape,
    );
    stage = leaves;
    return planned;
  });
  const { samples: tested, origin, spacing } = stage;
  const written = texts.map((text) =>
    Object.values(partsOf(text)).flat().filter(Boolean).join(':'),
  );
  return {
    steps,
    tested,
    preprocessed: { steps: written, samples: shape.samples, origin, spacing },
  };
}
