/** Classes from a field, once each trace has been paired with its value. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { TraceError } from '../bytes.ts';
import type { Field } from '../container.ts';
import { blamed, Question } from '../faults.ts';
import { quoted } from '../messages.ts';
import { namesFixedFlag } from '../names.ts';
import { firstValues } from './fields.ts';
import { numbersByName, numbersOf, ownIndex } from './keys.ts';
import type { Offer } from './offers.ts';
import { pairRows } from './pairRows.ts';
import type { PairedRows } from './pairRows.ts';
import { BY_POSITION, CHOOSE_PAIRING, disorderInFiles, traceFiles } from './setting.ts';
import type { Classified, Setting } from './setting.ts';
import { splitBy } from './split.ts';

const NUMBERS_TRIED = 4096;
const PANDAS_HEADING =
  'Its first line, 0, may be the heading that pandas gives a series with no name. If so, save it with header=False.';

function countFits({ field }: Offer, { traces }: Setting): boolean {
  const spare = field.count - traces.traceCount;
  return !field.misfit && (spare === 0 || (spare > 0 && traces.labelsMayOutnumber));
}

/** With a key, the counts need not agree. */
export function fits(offer: Offer, setting: Setting): boolean {
  return !offer.beside?.problem && (offer.key !== undefined || countFits(offer, setting));
}

function mismatch(offer: Offer, setting: Setting, notes: string[]): Question {
  const { traces, spec } = setting;
  const { count, misfit, name } = offer.field;
  const files = traceFiles(traces);
  const holder =
    files.length === 1
      ? `${files[0]?.source.path} has`
      : `the ${formatNumber(files.length)} files have`;
  const text = `${offer.label} has ${counted(count, 'label')}, but ${holder} ${counted(traces.traceCount, 'trace')}.`;
  if (count === traces.turnedCount) {
    const choices = { transpose: !spec.transpose };
    const line = spec.transpose ? 'row' : 'column';
    const warning = 'Columns are read as traces, because there is one label for each column.';
    return new Question('orientation', `${text} They would agree if ${line}s were the traces.`, {
      answers: [{ label: `Each ${line} is a trace`, choices }],
      evident: spec.transpose === undefined ? { choices, warning } : undefined,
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
  const culprit = offer.beside?.files.length === 1 ? offer.beside.files[0]?.source.path : undefined;
  return new Question('classes', [text, ...notes].join(' '), { culprit });
}

/** Where a column of numbers goes back, other than to start again. */
async function turnIn(field: Field): Promise<string | undefined> {
  const numbers = await numbersOf(field, NUMBERS_TRIED);
  const at = numbers.findIndex((number, each) => number > 1 && number < (numbers[each - 1] ?? 0));
  if (at < 0) return undefined;
  return `${quoted(field.name)}, which goes from ${numbers[at - 1]} to ${numbers[at]}`;
}

/** What makes the order of the traces or of the labels doubtful, where nothing else pairs them. */
async function disorderOf({ beside }: Offer, setting: Setting): Promise<string | undefined> {
  const inFiles = setting.breaks ?? disorderInFiles(setting);
  if (inFiles !== undefined) return inFiles;
  for (const field of beside?.counts ?? []) {
    const turn = await turnIn(field);
    if (turn) return `The rows of ${beside?.name} are not in the order of ${turn}.`;
  }
  const index = await ownIndex(setting);
  const turn = index && (await turnIn(index));
  return turn && `The traces are not in the order of their ${turn}.`;
}

/** On request, labels with no key are looked up by each trace's number, counting from the lowest. */
async function rowsByNumber({ field, label }: Offer, setting: Setting): Promise<PairedRows> {
  const index = await ownIndex(setting);
  const numbers = numbersByName(setting) ?? (index && (await numbersOf(index)));
  const first = numbers?.reduce((least, number) => Math.min(least, number)) ?? 0;
  const last = numbers?.reduce((most, number) => Math.max(most, number)) ?? 0;
  if (!numbers)
    throw new Question('pairing', `Neither the traces nor ${label} have a key.`, BY_POSITION);
  if (last - first + 1 !== field.count) {
    const text = `The traces are numbered from ${first} to ${last}, but ${label} has ${counted(field.count, 'label')}.`;
    throw new Question('pairing', text, BY_POSITION);
  }
  return { rows: Uint32Array.from(numbers, (number) => number - first), warnings: [], doubts: [] };
}

async function paired(offer: Offer, setting: Setting): Promise<Classified> {
  const { field, label, key, beside } = offer;
  const { traceCount } = setting.traces;
  const { pairBy } = setting.spec;
  if (beside?.problem) throw beside.problem;
  const isKeyless = beside && !beside.byKey && !key;
  const { rows, warnings, doubts } = key
    ? await pairRows(key, beside?.name ?? label, setting)
    : isKeyless && pairBy === 'key'
      ? await rowsByNumber(offer, setting)
      : { rows: undefined, warnings: [], doubts: [] };
  const disorder = isKeyless && !pairBy ? await disorderOf(offer, setting) : undefined;
  if (!rows && !countFits(offer, setting)) {
    const isHeaded = field.count === traceCount + 1 && (await firstValues(field, 1))[0] === '0';
    const notes = [
      disorder ?? warnings,
      isHeaded && /\.(csv|txt)$/i.test(label) ? PANDAS_HEADING : [],
    ];
    throw mismatch(offer, setting, notes.flat());
  }

  const marksFixed = [field.name, beside?.name ?? ''].some(namesFixedFlag);
  const options = { swap: setting.spec.swap, marksFixed };
  const split = await splitBy(field, rows ? field.count : traceCount, label, options);
  const found = {
    ...split,
    warnings: [...(beside?.warnings ?? []), ...warnings],
    doubts: [...doubts],
  };
  if (disorder !== undefined) {
    found.doubts.push(
      `${disorder} Nothing else pairs the labels with the traces, so they are taken in order, which may be wrong. ${CHOOSE_PAIRING}`,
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

export async function splitByOffer(offer: Offer, setting: Setting): Promise<Classified> {
  try {
    return await paired(offer, setting);
  } catch (error) {
    const isPlain = !(error instanceof Question) || Object.keys(error.remedies).length === 0;
    if (!(error instanceof TraceError) || !offer.beside || !isPlain) throw error;
    throw blamed(
      error,
      offer.beside.files.map(({ source }) => source),
      'classes',
    );
  }
}
