/** What was not tested on a capture, worked out from what was. */
import { reachedBy } from '../../../../core/statistics/axis.ts';
import type { Tested } from '../../../../core/statistics/result.ts';
import { listed } from '../../../../core/text/listed.ts';
import { counted, formatNumber } from '../../../../core/text/numbers.ts';
import { lengthOf } from '../../../../core/trace-files/container.ts';
import type { Range } from '../../../../core/trace-files/container.ts';
import { groupedBy } from '../../../../core/trace-files/numbering.ts';

/** Each test's name within a sentence, and what is said if it was never run. */
const TESTS = {
  order1: [
    'the first-order t-test',
    'First order: whether the means of a fixed and a random class differ.',
  ],
  order2: [
    'the second-order t-test',
    'Second order at single samples, which shows the leak of two shares that are handled at the same time.',
  ],
  order3: [
    'the third-order t-test',
    'Third order at single samples, which shows the leak of three shares that are handled at the same time.',
  ],
  pairs: [
    'the test of pairs',
    'Pairs of samples, which show the leak of two shares that are handled at different times.',
  ],
  chi2: ['the χ² test', 'The χ² test, which compares the classes’ whole distributions.'],
  specific: [
    'the specific tests',
    'SNR and specific t-tests by an input or an intermediate value, which show what leaks.',
  ],
  attack: ['the attack', 'Key recovery. No attack was run to its end.'],
} as const;

export type TestKind = keyof typeof TESTS;

/** What one finished test examined. Samples are numbered as in the files. */
export interface Coverage {
  kind: TestKind;
  samples: Range;
  /** Absent if it is not known which they were. */
  traces: Range | undefined;
  /** Its own limits, in sentences, such as the largest lag. */
  limits?: string[];
  /** For pairs: the farthest apart that two samples were, unless every pair in the window was tested. */
  lag?: number;
  isPreprocessed: boolean;
}

export interface CaptureSize {
  samples: number | undefined;
  traces: number | undefined;
}

const BETWEEN_KEPT =
  'The samples between those that decimation kept, except as part of an average or a filter.';

export function coverageOf(
  kind: TestKind,
  { samples, traces, preprocessed }: Pick<Tested, 'samples' | 'traces' | 'preprocessed'>,
  { lag, limits = [] }: Pick<Coverage, 'lag' | 'limits'> = {},
): Coverage {
  if (!preprocessed) return { kind, samples, traces, lag, limits, isPreprocessed: false };
  const reached = reachedBy(samples, preprocessed);
  const isDecimated = preprocessed.steps.some((step) => /^decimate:(?!1$)/.test(step));
  const all = isDecimated ? [...limits, BETWEEN_KEPT] : limits;
  return { kind, samples: reached, traces, lag, limits: all, isPreprocessed: true };
}

function gapsIn(ranges: Range[], total: number): Range[] {
  const gaps: Range[] = [];
  let reached = 0;
  const sorted = ranges.toSorted((a, b) => a.start - b.start);
  for (const { start, end } of [...sorted, { start: total, end: total }]) {
    if (start > reached) gaps.push({ start: reached, end: start });
    reached = Math.max(reached, end);
  }
  return gaps;
}

function gapText(noun: string, gaps: Range[], total: number): string {
  const count = gaps.reduce((sum, gap) => sum + lengthOf(gap), 0);
  const spans = gaps.map(({ start, end }) =>
    [...new Set([start, end - 1])].map(formatNumber).join(' to '),
  );
  return `${noun}${count > 1 ? 's' : ''} ${listed(spans)} (${formatNumber(count)} of ${formatNumber(total)})`;
}

/** Tests that leave out the same ranges share a sentence. */
function outside(covers: Coverage[], axis: keyof CaptureSize, total: number | undefined): string[] {
  if (covers.length === 0) return [];
  if (total === undefined || covers.some((cover) => !cover[axis]))
    return [`Any ${axis} beyond those in each test’s scope. How many there are was not recorded.`];
  const kinds = [...groupedBy(covers, ({ kind }) => kind)].map(([kind, own]) => {
    const gaps = gapsIn(
      own.flatMap((cover) => cover[axis] ?? []),
      total,
    );
    return {
      kind,
      text: gaps.length > 0 && gapText(axis === 'samples' ? 'Sample' : 'Trace', gaps, total),
    };
  });
  return [...groupedBy(kinds, ({ text }) => text)].flatMap(([text, alike]) => {
    if (!text) return [];
    const names = listed(alike.map(({ kind }) => TESTS[kind][0]));
    return `${text}, by ${alike.length === kinds.length ? 'any test' : names}.`;
  });
}

function beyondLag(covers: Coverage[]): string[] {
  const pairs = covers.filter(({ kind }) => kind === 'pairs');
  const lag = Math.max(...pairs.map((cover) => cover.lag ?? Infinity));
  if (pairs.length === 0) return [];
  const hasWidest = pairs.some(
    (wide) =>
      (wide.lag ?? Infinity) === lag &&
      pairs.every(
        ({ samples }) => samples.start >= wide.samples.start && samples.end <= wide.samples.end,
      ),
  );
  return [
    lag < Infinity && `Pairs that are more than ${counted(lag, 'sample')} apart.`,
    !hasWidest && 'Pairs that lie within no one test’s window and largest lag.',
  ].flatMap((text) => text || []);
}

export function untested(covers: Coverage[], size: CaptureSize): string[] {
  const missing = Object.entries(TESTS).filter(
    ([kind]) => !covers.some((each) => each.kind === kind),
  );
  const preprocessed = covers.filter(({ isPreprocessed }) => isPreprocessed).length;
  return [
    ...missing.map(([, [, text]]) => text),
    ...beyondLag(covers),
    ...outside(covers, 'samples', size.samples),
    ...outside(covers, 'traces', size.traces),
    ...new Set(covers.flatMap(({ limits = [] }) => limits)),
    preprocessed === 0
      ? 'The traces after filtering or averaging. Drift, jitter and noise can hide a leak that these would show.'
      : preprocessed === covers.length
        ? 'The traces as recorded, or after other steps. Preprocessing can remove a leak as well as noise.'
        : 'The traces after other preprocessing steps than those listed.',
  ];
}

export const NEVER_TESTED =
  'Also not tested: orders above the third; three or more samples together; other fixed inputs, keys, devices and measuring set-ups; and more traces than were recorded.';
