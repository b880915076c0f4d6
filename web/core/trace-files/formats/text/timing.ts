/** The sample rate of a text table, from its column of times and the settings above it. */
import type { Dataset } from '../../container.ts';
import {
  commonRate,
  isSameRate,
  rateOfInterval,
  rateOfSetting,
  rateSettingNamed,
  secondsIn,
  timeUnitIn,
} from '../sampleRate.ts';
import { splitCells } from './dialect.ts';
import type { TableLayout } from './layout.ts';
import { isRamp } from './numbers.ts';

const MIN_TIMES = 16;
const SETTING_LINES = 64;
const SETTING_CHARACTERS = 400;

/** Undefined if the times are too few, or too coarsely rounded, to tell. */
export function timeStepOf(layout: TableLayout, axis: number): Dataset['timeStep'] {
  const { first, names, units } = layout;
  const times = first.numbers(axis);
  const distinct = new Set<number>();
  if (!times.some((time) => distinct.add(time).size >= MIN_TIMES)) return undefined;
  const value = ((times.at(-1) ?? NaN) - (times[0] ?? NaN)) / (times.length - 1);
  return { value, unit: `${names?.[axis]} ${units?.[axis]}` };
}

/** The start of a file, without the lines of numbers at its end, which hold no setting. */
export function settingsIn(start: string): string {
  let end = 0;
  for (const { 0: rest, index } of start.matchAll(/[^-+\d.,;|\se].*/gi)) end = index + rest.length;
  return start.slice(0, end);
}

/** The file's first lines as cells. `name = value` and `name: value` are two cells. */
function settingRows(start: string, { separator }: TableLayout): string[][] {
  return start.split(/\r\n?|\n/, SETTING_LINES).map((line) => {
    const text = line.slice(0, SETTING_CHARACTERS).replace(/^\s*(#|%|\/\/)\s*/, '');
    const cells = separator.trim() === '' ? text.split('\t') : splitCells(text, separator);
    return cells
      .flatMap((cell) => cell.replace(/^\s*CH\d:/i, '').split(/[=:]/))
      .map((cell) => cell.trim())
      .filter(Boolean);
  });
}

function statedRate(rows: string[][], unit: string | undefined): number | undefined {
  const rates = rows.flatMap((cells, line) =>
    cells.map((name, at) => {
      // Rigol writes the values of `Start` and `Increment` in the row below.
      if (/^increment$/i.test(name) && /^start$/i.test(cells[at - 1] ?? ''))
        return rateOfInterval(Number(rows[line + 1]?.at(-1)?.replace(',', '.')), '');
      const setting = rateSettingNamed(name);
      const value = cells[at + 1]?.replace(',', '.') ?? '';
      return (
        setting && rateOfSetting(setting, value, setting.rateOf === rateOfInterval ? unit : '')
      );
    }),
  );
  return commonRate(rates);
}

/**
 * `start` is what `settingsIn` gives, and `axis` the column of times or sample numbers, if samples
 * run down the file. `length` is a trace's, where several are stacked.
 */
export function textSampleRate(
  start: string,
  layout: TableLayout,
  axis?: number,
  length?: number,
): number | undefined {
  const rows = settingRows(start, layout);
  const horizontal = rows.find(([name = '']) => /^horizontal units?$/i.test(name))?.[1];
  // A spectrum has the same layout, in hertz.
  if (horizontal !== undefined && !secondsIn(horizontal)) return undefined;
  const stated = statedRate(rows, horizontal);
  if (axis === undefined) return stated;

  const { first, names, units } = layout;
  const times = first.slice(0, length).numbers(axis);
  const step = ((times.at(-1) ?? NaN) - (times[0] ?? NaN)) / (times.length - 1);
  if (!isRamp(times)) return stated;
  const isLecroy = /^\W?LECROY/.test(start) && /^time$/i.test(names?.[axis] ?? '');
  const unit =
    timeUnitIn(units?.[axis] ?? '') ??
    timeUnitIn(names?.[axis] ?? '') ??
    (step === 1 ? undefined : horizontal) ??
    (isLecroy ? 's' : undefined);
  // An export may hold only some of the samples that were acquired, so its times come first.
  if (unit !== undefined) {
    const timed = rateOfInterval(step, unit);
    return stated && timed && isSameRate(stated, timed) ? stated : timed;
  }
  const fits = (seconds: number): boolean => isSameRate(stated ?? NaN, 1 / (step * seconds));
  return step === 1 || [1, 1e-3, 1e-6, 1e-9].some(fits) ? stated : undefined;
}
