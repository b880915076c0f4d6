/** Inspects the chosen array of each trace file for its samples' rectangle and its orientation. */
import { counted } from '../../text/numbers.ts';
import type { CaptureSpec, Part } from '../capture.ts';
import { lengthOf } from '../container.ts';
import type { Container, Dataset, ElementType } from '../container.ts';
import { wholeOf } from '../crop.ts';
import type { Crop } from '../crop.ts';
import { datasetNamed } from './datasets.ts';
import {
  edgesAcross,
  edgesOf,
  endsOf,
  MIN_VALUES,
  fingerprintOf,
  inside,
  isSampledForEdges,
} from './edges.ts';
import type { Edge } from './edges.ts';
import { Question } from '../errors.ts';
import type { Remedies } from '../errors.ts';
import { quoted } from '../messages.ts';
import { channelOf } from '../names.ts';
import type { ContainerCache } from './containerCache.ts';
import type { OpenOptions, Source } from '../source.ts';
import { newScratch } from '../io/stridedRead.ts';
import { SmallFiles } from '../smallFiles.ts';
import { inParallel } from '../io/concurrency.ts';

const FILES_AT_ONCE = 8;

/** What is known of an array while its file is closed. */
interface ArrayInfo
  extends
    Omit<Dataset, 'read' | 'readWith' | 'columnTitle' | 'twinIn'>,
    Pick<Container, 'warnings' | 'labelsMayOutnumber'> {
  source: Source;
  edges: Edge[];
  /** The first and last values of a single trace, for finding the edges that many files share. */
  ends: number[][] | undefined;
  fingerprint: string | undefined;
  hasFieldColumns: boolean;
}

export interface InspectedPart extends Part {
  source: Source;
  sampleCount: number;
  type: ElementType;
  unit: string;
  timeStep: Dataset['timeStep'];
  sampleRate: number | undefined;
  channel: string | undefined;
  /** The name of each trace, where each is an array of its own. */
  rowNames: string[] | undefined;
  /** The same for two arrays that start with the same traces. */
  fingerprint: string | undefined;
  edges: Edge[];
  /** The edges that are left out as an index or a time. */
  indices: Edge[];
  /** Whether it is a table with columns of labels or inputs, so that its rows are traces. */
  hasFieldColumns: boolean;
  /** Whether the format itself says where each trace is. */
  isArranged: boolean;
  /** Whether either rows or columns could be the traces. */
  canTranspose: boolean;
  sequential: boolean;
  labelsMayOutnumber: boolean;
  warnings: string[];
}

export function openOptionsOf(spec: CaptureSpec): OpenOptions {
  const { transpose = false, raw, index } = spec;
  return { purpose: 'traces', transpose, raw, keepIndex: index === 'keep' };
}

/** The unit that an attribute of the array, or of its file, states. */
async function statedUnit(container: Container, name: string): Promise<string | undefined> {
  for (const attribute of [`${name}/@units`, `${name}/@unit`, '@units', '@unit']) {
    for await (const [unit] of container.findField?.(attribute)?.values() ?? []) return unit;
  }
  return undefined;
}

async function arraysOf(
  sources: Source[],
  spec: CaptureSpec,
  cache: ContainerCache,
): Promise<ArrayInfo[]> {
  const { classes, dataset: chosen = '' } = spec;
  const names = classes?.kind === 'datasets' ? [classes.fixed, classes.random] : [chosen];
  const arrays = sources.map((): ArrayInfo[] => []);
  const smallFiles = new SmallFiles();
  const unread = newScratch();
  let model: { dataset: Dataset; info: ArrayInfo } | undefined;
  await inParallel(sources.length, FILES_AT_ONCE, async (index) => {
    const source = sources[index];
    if (!source) return;
    const isSampled = isSampledForEdges(index, sources.length);
    const like = model;
    cache.throwIfCancelled();
    const twin =
      like && (await smallFiles.read(source))(like.dataset, isSampled ? newScratch() : unread);
    if (twin) {
      arrays[index]?.push({
        ...like.info,
        source,
        ends: isSampled ? await endsOf(twin) : undefined,
      });
      return;
    }
    await cache.use(source, openOptionsOf(spec), async (container) => {
      for (const wanted of names) {
        const dataset = datasetNamed(container, wanted, source.path, names.length === 1);
        const { name, rows, columns, type, timeStep, rowNames } = dataset;
        const unit = dataset.unit ?? (await statedUnit(container, name));
        const { rowsAreTraces, columnMajor } = dataset;
        const sequential = dataset.sequential || !!dataset.needsMuchMemory;
        const { warnings, labelsMayOutnumber } = container;
        const samples = spec.transpose && !rowsAreTraces ? rows : columns;
        const info = {
          source,
          name,
          rows,
          columns,
          type,
          unit,
          timeStep,
          sampleRate: dataset.sampleRate ?? (await container.findSampleRate?.(dataset, samples)),
          rowNames,
          sequential,
          rowsAreTraces,
          columnMajor,
          warnings,
          labelsMayOutnumber,
          hasFieldColumns: 'columnTitle' in dataset && container.fields.length > 0,
          ends: isSampled ? await endsOf(dataset) : undefined,
          fingerprint: sources.length * names.length > 1 ? await fingerprintOf(dataset) : undefined,
          edges: spec.channel === undefined ? await edgesOf(dataset) : [],
        };
        arrays[index]?.push(info);
        model = dataset.twinIn && names.length === 1 ? { dataset, info } : undefined;
      }
    });
  });
  return arrays.flat();
}

/** A last batch may be too short to find edges in, and then takes the first batch's. */
function edgesLike(array: ArrayInfo, first: ArrayInfo): Edge[] {
  const isShort = ({ axis }: Edge): boolean =>
    array[axis] === first[axis] && array[axis === 'rows' ? 'columns' : 'rows'] <= MIN_VALUES;
  return array === first
    ? array.edges
    : [...array.edges.filter((edge) => !isShort(edge)), ...first.edges.filter(isShort)];
}

export function indexRemedies(edge: Edge): Remedies {
  const name = edgeName(edge);
  return {
    options: '--skip-index to leave it out, or --keep-index to test it as samples',
    answers: [
      { label: `Leave out ${name}`, choices: { index: 'skip' } },
      { label: `Test ${name} as samples`, choices: { index: 'keep' } },
    ],
  };
}

export function edgeName({ name }: Edge): string {
  if (/^(first|last) /.test(name)) return `the ${name}`;
  return /^(columns?|row|value) \d+( to \d+)?$/.test(name) ? name : `the column ${quoted(name)}`;
}

export function edgeText(edge: Edge): string {
  const start = edge.values
    .slice(0, 4)
    .map((value) => Number(value.toPrecision(Math.abs(value) < 1e6 ? 7 : 13)));
  return `${edgeName(edge)} (…, ${start.join(', ')}, …)`;
}

function isIndex(edge: Edge, path: string, { index }: CaptureSpec): boolean {
  if (edge.kind === 'codes' || index === 'keep') return false;
  if (edge.kind === 'inner') {
    const text = `In ${path}, ${edgeText(edge)} looks like an index or a time, but lies among the samples. Save the traces without it.`;
    const answers = indexRemedies(edge).answers?.slice(1);
    throw new Question('index', text, { options: '--keep-index if it is samples', answers });
  }
  if (edge.kind === 'steps' || index === 'skip') return true;
  const text = `In ${path}, the samples are unlike ${edgeText(edge)}, which may be an index, a time or an input.`;
  throw new Question('index', text, indexRemedies(edge));
}

function channelIn(array: ArrayInfo, channel: number): Crop {
  const axis = array.columns <= array.rows ? 'columns' : 'rows';
  if (array[axis] === 1) {
    const text = `In ${array.source.path}, ${quoted(array.name)} is a single trace. Its channels are datasets.`;
    throw new Question('dataset', text, { options: '--dataset NAME in place of --channel' });
  }
  if (channel > array[axis]) {
    const lines = counted(array[axis], axis.slice(0, -1));
    throw new Question(
      'orientation',
      `${array.source.path} has ${lines}, so no channel ${channel}.`,
    );
  }
  return { ...wholeOf(array), [axis]: { start: channel - 1, end: channel } };
}

/**
 * Integers wider than 16 bits count as one unit. Narrower ones are ADC codes, whose scale depends
 * on their width.
 */
function unitOf({ unit, type }: ArrayInfo): string {
  if (unit !== undefined || type.startsWith('f')) return unit ?? 'floating-point numbers';
  const [kind, bits] = [type.startsWith('u') ? 'unsigned' : 'signed', Number(type.slice(1))];
  return bits > 16 ? 'integers' : `${kind} ${bits}-bit codes`;
}

/** `classEdge` names an edge that is known to hold the classes. */
export async function inspectParts(
  sources: Source[],
  spec: CaptureSpec,
  cache: ContainerCache,
  classEdge: string | undefined,
): Promise<InspectedPart[]> {
  const arrays = await arraysOf(sources, spec, cache);
  const [first] = arrays;
  if (!first) return [];
  const ends = arrays.flatMap((array) => (array.ends ? [array.ends] : []));
  const areAlike = arrays.every(
    ({ rows, columns }) => rows === first.rows && columns === first.columns,
  );
  const shared = ends.length > 0 && areAlike ? edgesAcross(ends, first, arrays.length) : undefined;
  return arrays.map((array) => {
    const { source, name, type, rowsAreTraces } = array;
    const edges = shared ?? edgesLike(array, first);
    const classes = edges.find((edge) => edge.kind === 'codes' && edge.name === classEdge);
    const indices = edges.filter((edge) => isIndex(edge, source.path, spec));
    const skipped = classes ? [...indices, classes] : indices;
    const crop =
      spec.channel === undefined ? inside(wholeOf(array), skipped) : channelIn(array, spec.channel);
    const [rows, columns] = [lengthOf(crop.rows), lengthOf(crop.columns)];
    // Among many files, a single column is one trace whatever was chosen.
    const isColumn = columns === 1 && (sources.length > 2 || spec.channel !== undefined);
    const canTranspose = !rowsAreTraces && !isColumn && !classes && spec.channel === undefined;
    const transposed = canTranspose
      ? (spec.transpose ?? false)
      : !rowsAreTraces && (isColumn || classes?.axis === 'rows');
    return {
      source,
      type,
      edges,
      indices,
      crop,
      transposed,
      canTranspose,
      path: source.path,
      dataset: name,
      size: [array.rows, array.columns],
      traceCount: transposed ? columns : rows,
      sampleCount: transposed ? rows : columns,
      hasFieldColumns: array.hasFieldColumns,
      fingerprint: array.fingerprint,
      isArranged: rowsAreTraces,
      unit: unitOf(array),
      timeStep: array.timeStep,
      sampleRate: array.sampleRate,
      channel: channelOf(name) ?? channelOf(source.path),
      rowNames: transposed ? undefined : array.rowNames?.slice(crop.rows.start, crop.rows.end),
      sequential: array.sequential,
      bySample: transposed !== (array.columnMajor ?? false) && rows > 1 && columns > 1,
      labelsMayOutnumber: array.labelsMayOutnumber ?? false,
      warnings: array.warnings,
    };
  });
}
