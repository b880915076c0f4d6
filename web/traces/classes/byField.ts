/** Classes from a field, once each trace has been paired with its value. */
import { counted, formatNumber } from '../../ui/numbers.ts';
import { TraceError } from '../bytes.ts';
import { blamed, Question } from '../faults.ts';
import { quoted } from '../messages.ts';
import { namesFixedFlag } from '../names.ts';
import { firstValues } from './fields.ts';
import { numbersOf, ownIndex } from './keys.ts';
import type { Offer } from './offers.ts';
import { pairRows } from './pairRows.ts';
import { traceFiles } from './setting.ts';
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
  return !offer.beside?.problem && (offer.beside?.key !== undefined || countFits(offer, setting));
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

/** What makes the traces' own order doubtful, for labels that have nothing but theirs. */
async function disorderOf(setting: Setting): Promise<string | undefined> {
  const { breaks } = setting;
  const index = breaks === undefined ? await ownIndex(setting) : undefined;
  if (!index) return breaks;
  const numbers = await numbersOf(index, NUMBERS_TRIED);
  const at = numbers.findIndex((number, each) => number > 1 && number < (numbers[each - 1] ?? 0));
  if (at < 0) return undefined;
  return `The traces are not in the order of their ${quoted(index.name)}, which goes from ${numbers[at - 1]} to ${numbers[at]}.`;
}

async function paired(offer: Offer, setting: Setting): Promise<Classified> {
  const { field, label, beside } = offer;
  const { traceCount } = setting.traces;
  if (beside?.problem) throw beside.problem;
  const { rows, warnings, doubts } = beside?.key
    ? await pairRows(beside.key, beside.name, setting)
    : { rows: undefined, warnings: [], doubts: [] };
  const byPlace = beside && !beside.byKey && !beside.key && setting.spec.pairBy !== 'position';
  const disorder = byPlace ? await disorderOf(setting) : undefined;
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
      `${disorder} The labels have no trace numbers, so they are paired in order, which may be wrong from there on.`,
    );
  }
  if (rows) {
    found.classes = Uint8Array.from(rows, (row) => split.classes[row] ?? 0);
    found.note += ` Traces and labels are paired by ${quoted(beside?.key?.field.name ?? '')}.`;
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
