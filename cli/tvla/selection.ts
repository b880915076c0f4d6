/** The options that choose samples and traces, and preprocess them. */
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import type { Selection } from '../../web/core/statistics/result.ts';
import { STEP_NAMES, usageOf } from '../../web/core/statistics/steps.ts';
import { parseFrequency } from '../../web/core/text/frequency.ts';
import type { Range } from '../../web/core/trace-files/container.ts';
import { wholeNumber } from '../options.ts';

export interface SelectionOptions {
  window?: Range;
  traces?: Range;
  align?: Range;
  maxShift?: number;
  reference?: number;
  pre?: string[];
  sampleRate?: number;
}

const anyCount = wholeNumber(0, Number.MAX_SAFE_INTEGER);

function range(text: string): Range {
  const [, start, end] = /^\s*(\d*):(\d+)\s*$/.exec(text) ?? [];
  if (Number(start) < Number(end)) return { start: Number(start), end: Number(end) };
  throw new InvalidArgumentError('It needs START:END, such as 0:500. END is not included.');
}

function hertz(text: string): number {
  const rate = parseFrequency(text);
  if (rate) return rate.value;
  throw new InvalidArgumentError('It needs samples a second, such as 500MHz, 1.25GS/s or 5e8.');
}

export function withSelectionOptions(command: Command): Command {
  return command
    .optionsGroup('Selection:')
    .option('--window <START:END>', 'test only these samples', range)
    .option('--traces <START:END>', 'use only these traces', range)
    .option(
      '--align <START:END>',
      'shift each trace to match these samples of the reference',
      range,
    )
    .option('--max-shift <N>', 'with --align: the largest shift', anyCount)
    .option('--reference <N>', 'with --align: the reference trace (default: 0)', anyCount)
    .optionsGroup('Preprocessing:')
    .option(
      '--pre <STEP>',
      `repeatable, in order: ${STEP_NAMES.map(usageOf).join(', ')}`,
      (step: string, earlier?: string[]) => [...(earlier ?? []), step],
    )
    .option('--sample-rate <RATE>', 'such as 500MHz (default: the files’ own)', hertz);
}

/** Without `--sample-rate`, the selection has none, and the capture's own is used. */
export function selectionOf(options: SelectionOptions): Selection {
  const { window, traces, align, maxShift, reference, pre, sampleRate } = options;
  const selection = {
    samples: window,
    traces,
    ...(pre && { steps: pre }),
    ...(sampleRate && { sampleRate }),
  };
  if (!align) {
    if ((maxShift ?? reference) !== undefined)
      throw new Error('--max-shift and --reference need --align.');
    return selection;
  }
  if (maxShift === undefined) throw new Error('--align needs --max-shift.');
  return { ...selection, align: { window: align, maxShift, referenceTrace: reference ?? 0 } };
}
