/** How a result was made, as a table for the page and the report. */
import { tText } from '../../../core/statistics/captions.ts';
import { reachedBy } from '../../../core/statistics/axis.ts';
import { partsOf } from '../../../core/statistics/steps.ts';
import type { Range } from '../../../core/trace-files/container.ts';
import { manifestSummary } from '../../../core/trace-files/manifest.ts';
import type { Tested } from '../../../core/statistics/result.ts';
import { choicesOf, without } from '../session/record.ts';
import type { CaptureRecord, TestRecord } from '../session/record.ts';
import { frequencyText } from '../../../core/text/frequency.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import type { Finding } from './findings.ts';

type Row = [title: string, text: string];

export const STEPS_TITLE = 'Steps';

const MOST_FILES_NAMED = 12;
const MOST_CHOICE_CHARACTERS = 120;
/** These choices are left out, since the manifest's rows show their effect. */
const TOLD_BY_MANIFEST = ['roles', 'series', 'dataset', 'channel'];
const CHOICE_TEXTS = new Map([
  ['swap', 'classes swapped'],
  ['join', 'unlike files joined'],
  ['index "skip"', 'index or time left out'],
  ['index "keep"', 'outer rows and columns tested as samples'],
  ['pairBy "key"', 'classes paired by name or number'],
  ['pairBy "position"', 'classes paired by position'],
]);

const span = ({ start, end }: Range): string =>
  `${formatNumber(start)} to ${formatNumber(end - 1)}`;
const outOf = (total: number | undefined): string => (total ? `, of ${formatNumber(total)}` : '');

/** An older JSON has no manifest, only the files that were chosen. */
function fileRows({ manifest, capture }: TestRecord): Row[] {
  if (manifest) return manifestSummary(manifest);
  if (!capture) return [['Files', 'not recorded']];
  const named = capture.files.slice(0, MOST_FILES_NAMED).map(({ path }) => path);
  const more = capture.files.length - named.length;
  return [['Files', named.join(', ') + (more > 0 ? ` and ${formatNumber(more)} more` : '')]];
}

function captureText(capture: CaptureRecord, hasManifest: boolean): string {
  const { format, traces, samples, type } = capture;
  const { transpose, ...choices } = without(
    choicesOf(capture),
    hasManifest ? TOLD_BY_MANIFEST : [],
  );
  // The classes have a row of their own.
  const others = Object.entries(choices)
    .filter(([name, value]) => name !== 'classes' && value !== false && value !== null)
    .map(([name, value]) => (value === true ? name : `${name} ${JSON.stringify(value)}`))
    .map((text) => CHOICE_TEXTS.get(text) ?? text)
    .map((text) =>
      text.length > MOST_CHOICE_CHARACTERS ? `${text.slice(0, MOST_CHOICE_CHARACTERS)}…` : text,
    );
  return [
    format,
    traces && `${counted(traces, 'trace')}${samples ? ` of ${counted(samples, 'sample')}` : ''}`,
    type,
    transpose === true && 'each a column',
    ...others,
  ]
    .filter(Boolean)
    .join(', ');
}

function samplesText({ samples, samplesPerTrace, cutByAlignment, preprocessed }: Tested): string {
  const cut = cutByAlignment > 0 ? `; alignment left out ${formatNumber(cutByAlignment)}` : '';
  return (
    span(preprocessed ? reachedBy(samples, preprocessed) : samples) + outOf(samplesPerTrace) + cut
  );
}

/** A run that was cut short has read only the first of those chosen. */
function tracesText({ traces, traceCount, tracesInCapture }: Tested): string {
  const read = traces && { start: traces.start, end: traces.start + traceCount };
  return (read ? span(read) : formatNumber(traceCount)) + outOf(tracesInCapture);
}

function alignmentText(
  { capture, manifest, settings: { align } }: TestRecord,
  { preprocessed }: Tested,
): string {
  const steps = preprocessed?.steps.filter((step) =>
    ['align', 'resync'].includes(partsOf(step).name ?? ''),
  );
  const ways = [
    align &&
      `to samples ${span(align.window)} of trace ${formatNumber(align.referenceTrace)}, by ${formatNumber(align.maxShift)} at most`,
    ...(steps ?? []).map((step) => `by the step ${step}`),
  ].filter(Boolean);
  // The first release's command did not say.
  return ways.join(', then ') || (capture || manifest ? 'none' : 'not recorded');
}

function thresholdsText(result: Finding['result']): string {
  const { threshold, correctedThreshold, sampleCount, pairs, chi2, search } = result;
  return [
    `±${threshold}; ±${tText(correctedThreshold)} corrected for ${counted(sampleCount, 'sample')}`,
    pairs && `±${tText(pairs.threshold)} for ${search ? 'the pairs of all trials' : 'pairs'}`,
    chi2 && `log₁₀ p of ${tText(chi2.threshold)} for χ²`,
  ]
    .filter(Boolean)
    .join('; ');
}

export function settingsRows({ provenance, record, result }: Finding): Row[] {
  const { capture, classNote, settings } = record;
  const [fixed, random] = result.classCounts;
  const rows: [string, string | undefined][] = [
    ['Source', provenance],
    ...fileRows(record),
    ['Capture', capture && captureText(capture, record.manifest !== undefined)],
    ['Classes', classNote],
    ['Class sizes', `${formatNumber(fixed)} fixed, ${formatNumber(random)} random`],
    ['Highest order', String(settings.order)],
    ['Samples tested', samplesText(result.tested)],
    ['Traces tested', tracesText(result.tested)],
    ['Alignment', alignmentText(record, result.tested)],
    [STEPS_TITLE, result.tested.preprocessed?.steps.join(', ')],
    ['Sample rate', settings.sampleRate ? frequencyText(settings.sampleRate, 6) : undefined],
    ['Thresholds', thresholdsText(result)],
  ];
  return rows.filter((row): row is Row => Boolean(row[1]));
}
