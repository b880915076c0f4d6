/** Finds each trace's inputs for a capture, and asks where the files leave it open. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { TraceError } from '../bytes.ts';
import type { Capture } from '../capture.ts';
import { fits, orderWarningOf } from '../classes/byField.ts';
import type { LabelCandidate } from '../classes/candidates.ts';
import { hasClassName } from '../classes/choose.ts';
import { fieldIn } from '../classes/fields.ts';
import { pairRows } from '../classes/pairRows.ts';
import { lengthOf } from '../container.ts';
import { Question } from '../errors.ts';
import { ContainerCache } from '../inspection/containerCache.ts';
import type { Series } from '../inspection/series.ts';
import { listed, quoted } from '../messages.ts';
import { candidatesIn, partOf, searchOf } from './candidates.ts';
import type { Search } from './candidates.ts';
import { decodingText, findDecoding, MAX_INPUT_BYTES, widthOf } from './decoding.ts';
import type { InputPart, Inputs, InputsChoice, InputsInspection, PartLayout } from './inputs.ts';
import { openInputsReader } from './reader.ts';

const PREVIEW_ROWS = 3;

/** Several fields would do, or none. */
class WhichField extends TraceError {
  readonly candidates: LabelCandidate[];

  constructor(message: string, candidates: LabelCandidate[]) {
    super(message);
    this.candidates = candidates;
  }
}

const labelsOf = (candidates: LabelCandidate[]): string =>
  listed(candidates.map(({ label }) => label));

async function inAll(search: Search, series: Series[]): Promise<LabelCandidate[]> {
  const found = await candidatesIn(search, undefined);
  for (const each of series) {
    // The user did not choose this file, so it may be anything.
    const own = await candidatesIn(search, each).catch((error: unknown) => {
      if (error instanceof TraceError) return [];
      throw error;
    });
    found.push(...own);
  }
  return found;
}

/** Whether a field only gives each trace's class. A plaintext that the classes follow from has more values. */
async function isOnlyClasses(candidate: LabelCandidate, { context }: Search): Promise<boolean> {
  const { choice, field } = candidate;
  const { classes } = context.spec;
  const givesClasses =
    choice.kind === 'labels'
      ? classes?.kind === 'labels' &&
        classes.file.path === choice.file.path &&
        (classes.field ?? field.name) === field.name
      : classes?.kind === 'field' && classes.name === choice.name;
  if (!givesClasses && !hasClassName(candidate)) return false;
  const seen = new Set<string>();
  for await (const batch of field.values())
    for (const value of batch) if (seen.add(value).size > 2) return false;
  return true;
}

async function candidateOf(
  { file, field }: InputPart,
  search: Search,
  all: LabelCandidate[],
): Promise<LabelCandidate> {
  const series = search.beside.find(({ name }) => name === file);
  if (file !== undefined && !series) throw new TraceError(`${file} is not among the files.`);
  const known = series ? await candidatesIn(search, series) : all;
  const fitting = known.filter((candidate) => fits(candidate, search.context));
  let found: LabelCandidate[];
  if (field === undefined) {
    const unlabelled = fitting.filter((candidate) => !hasClassName(candidate));
    found = series && known.length === 1 ? known : series ? fitting : unlabelled;
    // A trace set's `data` is only its parameters joined, so it is no rival to one called `inputs`.
    if (found.some(({ field: { name } }) => name === 'inputs'))
      found = found.filter(({ field: { name } }) => name !== 'data');
  } else {
    // `plaintext` finds `metadata:plaintext`, and `textin` finds `textin.npy`.
    const isCalled = ({ label, field: { name } }: LabelCandidate): boolean =>
      [name, label].some((each) => each.replace(/^.*[:/]|\.\w+$/g, '') === field);
    found = await candidatesIn(search, series, field);
    if (found.length === 0) found = (fitting.some(isCalled) ? fitting : known).filter(isCalled);
  }
  const [only] = found;
  if (only && found.length === 1) return only;
  if (only) throw new WhichField(`The inputs could be ${labelsOf(found)}. Choose one.`, found);

  const traces = counted(search.context.traces.traceCount, 'trace');
  const problem =
    field === undefined
      ? `Nothing in ${file ?? 'the files'} gives the inputs of the ${traces}.`
      : `There is no field ${quoted(field)} in ${file ?? 'the files'}.`;
  const sizes = known.map(({ label, field: { count } }) => `${label} (${formatNumber(count)})`);
  throw new WhichField(
    known.length > 0
      ? `${problem} There ${known.length > 1 ? 'are' : 'is'} ${listed(sizes)}.`
      : problem,
    fitting,
  );
}

/** Refuses inputs that may belong to other traces, since a wrong pairing would hide every leak. */
async function checkPairing(candidate: LabelCandidate, { context }: Search): Promise<string[]> {
  const { field, label, key, sidecar } = candidate;
  const { traceCount, labelsMayOutnumber } = context.traces;
  if (sidecar?.problem) throw sidecar.problem;
  const { misfit, count } = field;
  if (misfit) {
    const traces = counted(misfit.traceCount ?? traceCount, 'trace');
    throw new TraceError(`${misfit.path} has ${counted(misfit.count, 'input')}, for ${traces}.`);
  }
  if (count < traceCount || (count > traceCount && !labelsMayOutnumber)) {
    throw new TraceError(
      `${label} has ${counted(count, 'input')}, but there ${traceCount > 1 ? 'are' : 'is'} ${counted(traceCount, 'trace')}. Each trace needs one.`,
    );
  }
  if (context.spec.pairBy !== 'position' && sidecar && !sidecar.byKey) {
    const { rows } = key ? await pairRows(key, sidecar.name, context) : {};
    const orderWarning = rows?.some((row, trace) => row !== trace)
      ? `By ${quoted(key?.field.name ?? '')}, the rows of ${sidecar.name} are not in the order of the traces. Sort them.`
      : !key && (await orderWarningOf(candidate, context));
    if (orderWarning) throw new Question('pairing', orderWarning);
  }
  const spare = `${label} has ${counted(count, 'input')}, of which the first ${formatNumber(traceCount)} are used.`;
  return [...(sidecar?.warnings ?? []), ...(count > traceCount ? [spare] : [])];
}

async function layoutOf(candidate: LabelCandidate, { context }: Search): Promise<PartLayout> {
  const { field, label, fieldFiles } = candidate;
  if (!fieldFiles) throw new Error(`${label} is in no file.`);
  const { openOptions } = fieldFiles;
  const files: PartLayout['files'] = [];
  const arrays = [];
  for (const { source, traceCount } of fieldFiles.files) {
    const own = await context.cache.use(source, openOptions, (container) =>
      fieldIn(container, field.name, traceCount),
    );
    const { dataset, byColumn } = own?.array ?? {};
    arrays.push({ own, shape: `${dataset?.type} ${byColumn ? dataset?.rows : dataset?.columns}` });
    const { path, size } = source;
    files.push({ path, size, traceCount, count: traceCount ?? own?.count ?? 0 });
  }
  const isUniform = new Set(arrays.map(({ shape }) => shape)).size === 1;
  const typed = { ...field, array: isUniform ? arrays[0]?.own?.array : undefined };
  const decoding = await findDecoding(typed, context.traces.traceCount, label);
  return { ...decoding, field: field.name, files, openOptions };
}

async function inputsOf(
  choice: InputsChoice,
  search: Search,
  all: LabelCandidate[],
): Promise<Inputs> {
  const { added } = search;
  const onlyAdded = added.length === 1 && choice.parts?.every(({ file }) => file === undefined);
  const wanted: InputPart[] =
    choice.parts ?? (added.length > 0 ? added.map(({ name }) => ({ file: name })) : [{}]);
  const found = { parts: [] as InputPart[], layout: [] as PartLayout[], warnings: [] as string[] };
  const [columns, notes]: [Inputs['columns'], string[]] = [[], []];
  const skipped = choice.bytes?.start ?? 0;
  let total = 0;
  for (const part of wanted) {
    const inAdded =
      onlyAdded && !all.some((each) => !each.sidecar && each.field.name === part.field);
    // `FILE:FIELD` tells fields of one name apart.
    const named = all.find(
      ({ sidecar, field }) => sidecar && `${sidecar.name}:${field.name}` === part.field,
    );
    const candidate =
      named ?? (await candidateOf(inAdded ? { ...part, file: added[0]?.name } : part, search, all));
    found.warnings.push(...(await checkPairing(candidate, search)));
    const layout = await layoutOf(candidate, search);
    found.parts.push(partOf(candidate));
    found.layout.push(layout);
    notes.push(`${candidate.label} (each trace has ${decodingText(layout)})`);
    columns.push({
      name: candidate.label,
      start: total - skipped,
      end: (total += widthOf(layout)) - skipped,
    });
  }
  const bytes = choice.bytes ?? { start: 0, end: total };
  const kept = `${bytes.start} to ${bytes.end - 1}`;
  if (bytes.end > total)
    throw new TraceError(
      `Each trace has ${counted(total, 'byte')} of inputs, so it has no bytes ${kept}.`,
    );
  const width = lengthOf(bytes);
  if (width > MAX_INPUT_BYTES) {
    throw new TraceError(
      `${counted(width, 'byte')} of inputs for each trace are over the limit of ${formatNumber(MAX_INPUT_BYTES)}. Choose a range of them.`,
    );
  }
  return {
    choice: { ...choice, parts: found.parts },
    width,
    columns: columns
      .map(({ name, start, end }) => ({
        name,
        start: Math.max(0, start),
        end: Math.min(width, end),
      }))
      .filter((column) => lengthOf(column) > 0),
    note: `${width < total ? `Bytes ${kept} of ` : ''}${notes.join(', then ')}.`,
    warnings: found.warnings,
    layout: found.layout,
  };
}

function questionOf(fault: TraceError, choice: InputsChoice): InputsInspection['question'] {
  if (fault instanceof WhichField) {
    const answers = fault.candidates.map((candidate) => ({
      label: candidate.label,
      choice: { ...choice, parts: [partOf(candidate)] },
    }));
    return { text: fault.message, options: '--inputs FILE or --input-field NAME', answers };
  }
  // The messages of pairing are shared with the classes.
  const text = fault.message.replace(/\blabel(s?)(?= )/g, 'input$1');
  if (!(fault instanceof Question) || fault.about !== 'pairing')
    return { text: fault.message, answers: [] };
  return {
    text,
    options: '--pair-by position if the inputs are in the order of the traces all the same',
    answers: [
      { label: 'Pair them in the order that they come', choice: { ...choice, byPosition: true } },
    ],
  };
}

/** An error in the files is returned as a question. */
export async function inspectInputs(
  capture: Capture,
  choice: InputsChoice,
): Promise<InputsInspection> {
  const cache = new ContainerCache();
  const found: InputsInspection = { offers: [], preview: [] };
  try {
    const search = await searchOf(capture, choice, cache);
    const all = await inAll(search, search.beside);
    const usable: LabelCandidate[] = [];
    for (const candidate of all)
      if (!fits(candidate, search.context) || !(await isOnlyClasses(candidate, search)))
        usable.push(candidate);
    found.offers = usable
      .filter((candidate) => fits(candidate, search.context))
      .map((candidate) => ({ label: candidate.label, part: partOf(candidate) }));
    const inputs = await inputsOf(choice, search, choice.parts ? all : usable);
    const reader = await openInputsReader(capture.spec, inputs);
    const count = Math.min(PREVIEW_ROWS, capture.traceCount);
    const rows = await reader.read({ start: 0, end: count }).finally(() => reader.close());
    const rowAt = (row: number): Uint8Array =>
      rows.slice(row * inputs.width, (row + 1) * inputs.width);
    return { ...found, inputs, preview: Array.from({ length: count }, (_, row) => rowAt(row)) };
  } catch (fault) {
    if (!(fault instanceof TraceError)) throw fault;
    return { ...found, question: questionOf(fault, choice) };
  } finally {
    await cache.close();
  }
}

/** For the command: an open question is thrown, with the options that answer it. */
export async function openInputs(capture: Capture, choice: InputsChoice): Promise<Inputs> {
  const { inputs, question } = await inspectInputs(capture, choice);
  if (inputs) return inputs;
  throw new TraceError(`${question?.text}${question?.options ? ` Use ${question.options}.` : ''}`);
}
