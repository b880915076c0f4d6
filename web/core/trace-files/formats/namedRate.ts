/** Finds the sample rate among the variables and attributes of a file of named arrays. */
import { rowsOf } from '../blocks.ts';
import type { Dataset, Field } from '../container.ts';
import {
  commonRate,
  rateOfInterval,
  rateOfSetting,
  rateSettingNamed,
  timeUnitIn,
} from './sampleRate.ts';
import { isRamp } from './text/numbers.ts';
import type { Variable } from './variables.ts';

/** A file may repeat a setting for each of its traces. */
const SETTINGS_READ = 8;
const TIMES_READ = 4096;

/** The groups or structures that hold a variable, and then its own name. */
const stepsOf = (name: string): string[] => name.split(/[/.]/);
const ownName = (name: string): string => stepsOf(name).at(-1) ?? '';

/** Whether `outer` is `inner` or holds it. The arrays of a series differ only in their numbers. */
function holds(outer: string[], inner: string[]): boolean {
  const stem = (step = ''): string => step.replace(/\d+|\*/g, '');
  return outer.every(
    (step, at) =>
      step === inner[at] || (inner[at]?.includes('*') && stem(step) === stem(inner[at])),
  );
}

async function valueOf(field: Field | undefined): Promise<string | undefined> {
  for await (const [value] of field?.values() ?? []) return value;
  return undefined;
}

function unitOf(name: string, variables: Variable[]): Promise<string | undefined> {
  const names = [`${name}/@units`, `${name}/@unit`, `${name}_units`, `${name}_unit`];
  return valueOf(variables.find(({ scalar }) => names.includes(scalar?.name ?? ''))?.scalar);
}

/** The settings of the traces' own array, or else of the nearest group, or else of no other array. */
function settingsFor(traces: Dataset, variables: Variable[]): Field[] {
  const settings = variables.flatMap(({ scalar }) =>
    scalar && rateSettingNamed(ownName(scalar.name)) ? scalar : [],
  );
  const ownerOf = ({ name }: Field): string[] => stepsOf(name).slice(0, -1);
  const around = settings.filter((setting) => holds(ownerOf(setting), stepsOf(traces.name)));
  const depth = around.reduce((most, setting) => Math.max(most, ownerOf(setting).length), 0);
  const nearest = around.filter((setting) => ownerOf(setting).length === depth);
  if (nearest.length > 0) return nearest.slice(0, SETTINGS_READ);
  const long = variables.flatMap(({ dataset }) =>
    dataset && Math.max(dataset.rows, dataset.columns) >= Math.min(traces.rows, traces.columns)
      ? [stepsOf(dataset.name)]
      : [],
  );
  return settings
    .slice(0, SETTINGS_READ)
    .filter((setting) => !long.some((array) => holds(ownerOf(setting), array)));
}

/** From a vector of times, one for each sample, whose name or attribute gives their unit. */
async function rateOfTimes(samples: number, variables: Variable[]): Promise<number | undefined> {
  const times = variables.find(
    ({ dataset }) =>
      dataset?.rows === 1 &&
      dataset.columns === samples &&
      /^(t|times?)(_\w+)?$/i.test(ownName(dataset.name)),
  )?.dataset;
  const unit = times && (timeUnitIn(ownName(times.name)) ?? (await unitOf(times.name, variables)));
  if (!unit) return undefined;
  const first = { start: 0, end: Math.min(samples, TIMES_READ) };
  const [values = []] = rowsOf(await times.read({ start: 0, end: 1 }, first));
  const step = ((values.at(-1) ?? NaN) - (values[0] ?? NaN)) / (values.length - 1);
  return isRamp([...values]) ? rateOfInterval(step, unit) : undefined;
}

/** `samples` is the length of a trace. Settings that contradict each other give no rate. */
export async function namedRate(
  variables: Variable[],
  traces: Dataset,
  samples: number,
): Promise<number | undefined> {
  const rates = [await rateOfTimes(samples, variables)];
  for (const field of settingsFor(traces, variables)) {
    const setting = rateSettingNamed(ownName(field.name));
    const [text = '', unit] = [await valueOf(field), await unitOf(field.name, variables)];
    rates.unshift(setting && rateOfSetting(setting, text, unit));
  }
  return commonRate(rates);
}
