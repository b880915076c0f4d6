/** Classes from a field, once each trace has been paired with its value. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { TraceError } from '../bytes.ts';
import type { Field } from '../container.ts';
import { asQuestion, Question } from '../errors.ts';
import { quoted } from '../messages.ts';
import { suggestsFixedFlag } from '../names.ts';
import { firstValues } from './fields.ts';
import { numbersOf, ownIndex, traceNumbers } from './keys.ts';
import type { LabelCandidate } from './candidates.ts';
import { pairRows } from './pairRows.ts';
import type { PairedRows } from './pairRows.ts';
import { BY_POSITION, CHOOSE_PAIRING, fileOrderWarning, traceFiles } from './context.ts';
import type { Classified, ClassContext } from './context.ts';
import { splitBy } from './split.ts';

const NUMBERS_TRIED = 4096;
const PANDAS_HEADING =
  'Its first line, 0, may be the heading that pandas gives a series with no name. If so, save it with header=False.';

function countFits({ field }: LabelCandidate, { traces }: ClassContext): boolean {
  const spare = field.count - traces.traceCount;
  return !field.misfit && (spare === 0 || (spare > 0 && traces.labelsMayOutnumber));
}

/** Whether a candidate can label these traces. One with a key may have any number of values. */
export function fits(candidate: LabelCandidate, context: ClassContext): boolean {
  return (
    !candidate.sidecar?.problem && (candidate.key !== undefined || countFits(candidate, context))
  );
}

function mismatch(candidate: LabelCandidate, context: ClassContext, notes: string[]): Question {
  const { traces, spec } = context;
  const { count, misfit, name } = candidate.field;
  const files = traceFiles(traces);
  const holder =
    files.length === 1
      ? `${files[0]?.source.path} has`
      : `the ${formatNumber(files.length)} files have`;
  const text = `${candidate.label} has ${counted(count, 'label')}, but ${holder} ${counted(traces.traceCount, 'trace')}.`;
  if (count === traces.transposedCount) {
    const choices = { transpose: !spec.transpose };
    const line = spec.transpose ? 'row' : 'column';
    const warning = 'Columns are read as traces, because there is one label for each column.';
    return new Question('orientation', `${text} They would agree if ${line}s were the traces.`, {
      answers: [{ label: `Each ${line} is a trace`, choices }],
      inferred: spec.transpose === undefined ? { choices, warning } : undefined,
    });
  }
  if (misfit) {
    const held = misfit.count === 0 ? `no ${quoted(name)}` : counted(misfit.count, 'label');
    const traceText =
      misfit.traceCount === undefined ? '' : `, for ${counted(misfit.traceCount, 'trace')}`;
    return new Question('classes', `${misfit.path} has ${held}${traceText}.`, {
      culprit: misfit.path,
    });
  }
  const culprit =
    candidate.sidecar?.files.length === 1 ? candidate.sidecar.files[0]?.source.path : undefined;
  return new Question('classes', [text, ...notes].join(' '), { culprit });
}

/** Describes where a column of numbers first decreases, other than by restarting at 0 or 1. */
async function firstDecreaseIn(field: Field): Promise<string | undefined> {
  const numbers = await numbersOf(field, NUMBERS_TRIED);
  const at = numbers.findIndex((number, each) => number > 1 && number < (numbers[each - 1] ?? 0));
  if (at < 0) return undefined;
  return `${quoted(field.name)}, which goes from ${numbers[at - 1]} to ${numbers[at]}`;
}

/** Why pairing traces and labels by position may be wrong, if it may be. */
export async function orderWarningOf(
  { sidecar }: LabelCandidate,
  context: ClassContext,
): Promise<string | undefined> {
  const inFiles = context.breaks ?? fileOrderWarning(context);
  if (inFiles !== undefined) return inFiles;
  for (const field of sidecar?.counts ?? []) {
    const decrease = await firstDecreaseIn(field);
    if (decrease) return `The rows of ${sidecar?.name} are not in the order of ${decrease}.`;
  }
  const index = await ownIndex(context);
  const decrease = index && (await firstDecreaseIn(index));
  return decrease && `The traces are not in the order of their ${decrease}.`;
}

/**
 * For `--pair-by key` when the labels have no key: a trace's number, less the lowest, is its row.
 */
async function rowsByNumber(
  { field, label }: LabelCandidate,
  context: ClassContext,
): Promise<PairedRows> {
  const { numbers } = (await traceNumbers(context)) ?? {};
  if (!numbers)
    throw new Question('pairing', `Neither the traces nor ${label} have a key.`, BY_POSITION);
  const first = numbers.reduce((least, number) => Math.min(least, number));
  const last = numbers.reduce((most, number) => Math.max(most, number));
  if (last - first + 1 !== field.count) {
    const text = `The traces are numbered from ${first} to ${last}, but ${label} has ${counted(field.count, 'label')}.`;
    throw new Question('pairing', text, BY_POSITION);
  }
  return { rows: Uint32Array.from(numbers, (number) => number - first), warnings: [], doubts: [] };
}

async function pairAndSplit(candidate: LabelCandidate, context: ClassContext): Promise<Classified> {
  const { field, label, key, sidecar } = candidate;
  const { traceCount } = context.traces;
  const { pairBy } = context.spec;
  if (sidecar?.problem) throw sidecar.problem;
  const isKeyless = sidecar && !sidecar.byKey && !key;
  const { rows, warnings, doubts } = key
    ? await pairRows(key, sidecar?.name ?? label, context)
    : isKeyless && pairBy === 'key'
      ? await rowsByNumber(candidate, context)
      : { rows: undefined, warnings: [], doubts: [] };
  const orderWarning = isKeyless && !pairBy ? await orderWarningOf(candidate, context) : undefined;
  if (!rows && !countFits(candidate, context)) {
    const isHeaded = field.count === traceCount + 1 && (await firstValues(field, 1))[0] === '0';
    const notes = [
      orderWarning ?? warnings,
      isHeaded && /\.(csv|txt)$/i.test(label) ? PANDAS_HEADING : [],
    ];
    throw mismatch(candidate, context, notes.flat());
  }

  const marksFixed = [field.name, sidecar?.name ?? ''].some(suggestsFixedFlag);
  const options = { swap: context.spec.swap, marksFixed };
  const split = await splitBy(field, rows ? field.count : traceCount, label, options);
  const found = {
    ...split,
    warnings: [...(sidecar?.warnings ?? []), ...warnings],
    doubts: [...doubts],
  };
  if (orderWarning !== undefined) {
    found.doubts.push(
      `${orderWarning} Nothing else pairs the labels with the traces, so they are taken in order, which may be wrong. ${CHOOSE_PAIRING}`,
    );
  }
  if (rows) {
    found.classes = Uint8Array.from(rows, (row) => split.classes[row] ?? 0);
    found.note += ` Traces and labels are paired by ${key ? quoted(key.field.name) : 'the traces’ numbers'}.`;
  } else if (field.count > traceCount) {
    found.warnings.push(
      `${label} has ${counted(field.count, 'label')} for ${counted(traceCount, 'trace')}, as when a capture stops early. The first ${formatNumber(traceCount)} are used.`,
    );
  }
  return found;
}

export async function splitByCandidate(
  candidate: LabelCandidate,
  context: ClassContext,
): Promise<Classified> {
  try {
    return await pairAndSplit(candidate, context);
  } catch (error) {
    const isPlain = !(error instanceof Question) || Object.keys(error.remedies).length === 0;
    if (!(error instanceof TraceError) || !candidate.sidecar || !isPlain) throw error;
    throw asQuestion(
      error,
      candidate.sidecar.files.map(({ source }) => source),
      'classes',
    );
  }
}
