/** Tries a design on other inputs, to see whether its number of cycles depends on them. */
import type { Divergence } from '../../../build/engine/engine.js';
import { takesMasks } from '../../../hdl/catalogue/design.ts';
import { hasOwnPorts } from '../design.ts';
import type { TimingLeak } from '../design.ts';
import { defaultInputs, ownPortsStimulus, stimulusOf } from '../power/inputs.ts';
import { range } from '../range.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import { toHex } from '../text/hex.ts';
import { counted, formatNumber } from '../text/numbers.ts';
import { valueBytes } from './ports.ts';
import { arbitraryBits, runToEnd } from './runs.ts';
import type { EndedRun, Subject } from './runs.ts';

/** Each input is tried for about this many cycles in all, and with at least `FEWEST_VALUES` values. */
const CYCLES_AN_INPUT = 4000;
const [FEWEST_VALUES, MOST_VALUES] = [3, 64];

interface Trial {
  /** What its runs change, in a sentence. */
  changed: string;
  input?: string;
  runs: { label: string; stimulus: Stimulus }[];
}

function shown(bytes: Uint8Array): string {
  const hex = toHex(bytes);
  return hex.length > 16 ? `${hex.slice(0, 6)}…${hex.slice(-6)}` : hex;
}

function ownPortsTrials({ spec }: Subject): Trial[] {
  const fixed = defaultInputs(spec.cipher);
  return spec.cipher.fields.map(({ name, bits = 0 }): Trial => {
    const number = (value: bigint): Uint8Array => valueBytes(value.toString(16), bits);
    // A comparison ends early unless its operands are equal.
    const equal = spec.cipher.fields.filter((other) => other.name !== name && other.bits === bits);
    const values = [
      ...[arbitraryBits(name, bits), number(0n), number((1n << BigInt(bits)) - 1n)],
      ...equal.flatMap((other) => fixed[other.name] ?? []),
      ...[number(1n), number(1n << BigInt(bits - 1))],
      ...range(MOST_VALUES).map((index) => arbitraryBits(`${name} ${index}`, bits)),
    ];
    const runs = values.map((value) => ({
      label: `with ${name} = ${shown(value)}`,
      stimulus: ownPortsStimulus({ ...fixed, [name]: value }),
    }));
    return { changed: `${name} = ${shown(fixed[name] ?? new Uint8Array())}`, input: name, runs };
  });
}

function cipherTrial(usual: Stimulus): Trial {
  const filled = (
    label: string,
    fill: (bytes: Uint8Array) => Uint8Array,
  ): Trial['runs'][number] => ({
    label,
    stimulus: {
      ...usual,
      key: fill(usual.key),
      nonce: fill(usual.nonce),
      message: fill(usual.message),
      authentication: usual.authentication && { aad: fill(usual.authentication.aad) },
    },
  });
  const runs = [
    filled('with random inputs', ({ length }) => arbitraryBits('timing', 8 * length)),
    filled('with inputs of zeros', (bytes) => bytes.map(() => 0)),
    filled('with inputs of ones', (bytes) => bytes.map(() => 0xff)),
  ];
  return { changed: 'the example’s inputs', runs };
}

function placeText(
  { cycle, source, reads }: Divergence,
  fileName: (file: string) => string,
): string {
  const place = source ? `line ${source.line} of ${fileName(source.file)}` : 'its control';
  return `The runs part in cycle ${formatNumber(cycle)}, where ${place} decides${reads ? ` by ${reads}` : ''}.`;
}

export function findTimingLeaks(
  subject: Subject,
  fileName: (file: string) => string,
): TimingLeak[] {
  const { spec } = subject;
  if (hasOwnPorts(spec) && spec.protocol.map.done === undefined) return [];
  const usual = hasOwnPorts(spec) ? ownPortsStimulus() : stimulusOf(defaultInputs(spec.cipher));
  const trials = hasOwnPorts(spec) ? ownPortsTrials(subject) : [cipherTrial(usual)];
  if (hasOwnPorts(spec) && takesMasks(spec.protocol)) {
    const runs = range(MOST_VALUES).map((index) => ({
      label: 'with other masks',
      stimulus: { ...usual, masks: { seed: index + 2, enabled: true } },
    }));
    trials.push({ changed: 'one choice of masks', runs });
  }

  const base = runToEnd(subject, usual);
  const cycles = base.progress.reachedCycle;
  const count = Math.max(
    FEWEST_VALUES,
    Math.min(MOST_VALUES, Math.floor(CYCLES_AN_INPUT / cycles)),
  );
  function leakOf(
    { changed, input, runs }: Trial,
    other: EndedRun,
    place: number,
  ): TimingLeak | undefined {
    if (!other.failure && other.run.byteCycles().join() === base.run.byteCycles().join())
      return undefined;
    const taken = `${other.failure ? 'more than ' : ''}${formatNumber(other.progress.reachedCycle)}`;
    const found = base.run.divergence(other.run, spec.protocol);
    const cause = changed.endsWith('masks')
      ? 'its masks, which gives them away'
      : `${input ?? 'the data'}, which is itself a leak`;
    const text = `Its timing depends on ${cause}: it takes ${counted(cycles, 'cycle')} with ${changed}, and ${taken} ${runs[place]?.label}.`;
    return {
      input,
      text: found ? `${text} ${placeText(found, fileName)}` : text,
      source: found?.source,
    };
  }
  const leaks = (base.failure ? [] : trials).flatMap((trial) => {
    for (const [place, { stimulus }] of trial.runs.slice(0, count).entries()) {
      const other = runToEnd(subject, stimulus, 16 * cycles + CYCLES_AN_INPUT);
      const leak = leakOf(trial, other, place);
      other.run.free();
      if (leak) return [leak];
    }
    return [];
  });
  base.run.free();
  return leaks;
}
