/**
 * Finds edges: outer rows and columns that hold an index, a time or the classes instead of samples.
 * A line is a row or a column. It is judged only by its values, against its peers, which are lines
 * further in. This works for every format.
 */
import { rowsOf, transposed } from '../blocks.ts';
import type { Dataset, Range } from '../container.ts';
import { wholeOf } from '../crop.ts';
import type { Crop } from '../crop.ts';

/** Values read from each line; lines read from each side; edges on one side; peers compared. */
const [MAX_VALUES, LINES_READ, DEEPEST_EDGE, PEERS] = [128, 8, 3, 3];
/** Noise in fewer values than this too often looks ordered. */
export const MIN_VALUES = 8;
/** Limits the values decoded to read a corner, since a reader may have to decode whole lines. */
const MAX_DECODED = 2 ** 23;
const LONGEST_INPUT = 128;
const LINES_AT_ONCE = 2 ** 14;
const CLASS_CODES = [
  [0, 1],
  [1, 2],
  [-1, 1],
];

export type Axis = keyof Crop;

export interface Edge {
  axis: Axis;
  at: number;
  /** Whether it is at the start of its axis, rather than at the end. */
  leading: boolean;
  /** Such as `column 1` or `last row`. */
  name: string;
  /**
   * `steps`: equally spaced values, which cannot be samples.
   * `ordered`: values that may be an index, a time or an input.
   * `codes`: at most two values, which may be classes.
   * `inner`: equally spaced values among the samples, which cropping cannot remove.
   */
  kind: 'steps' | 'ordered' | 'codes' | 'inner';
  values: number[];
}

const stepsOf = (values: number[]): number[] =>
  values.slice(1).map((value, at) => value - (values[at] ?? NaN));
const countOf = <T>(items: T[], test: (item: T) => boolean): number => items.filter(test).length;
const spreadOf = (values: number[]): number => Math.max(...values) - Math.min(...values);

const isBytes = (values: number[]): boolean =>
  values.every((value) => Number.isInteger(value) && value >= 0 && value < 256);

/** Within 2%, which allows for times in single precision. */
function hasEqualSteps(values: number[]): boolean {
  const steps = stepsOf(values);
  const [first = 0] = steps;
  return first !== 0 && steps.every((step) => Math.abs(step / first - 1) < 0.02);
}

/**
 * How many steps are not zero, and what share of those go against the trend. In noise, about half
 * do.
 */
function trendOf(values: number[]): { moves: number; against: number } {
  const steps = stepsOf(values);
  const [up, down] = [countOf(steps, (step) => step > 0), countOf(steps, (step) => step < 0)];
  return { moves: up + down, against: Math.min(up, down) / (up + down) };
}

/** Whether a line looks like an index with gaps or restarts, or a rounded or uneven time. */
function looksLikeIndex(values: number[], peers: number[][]): boolean {
  const { moves, against } = trendOf(values);
  const onesIn = (line: number[]): number =>
    countOf(stepsOf(line), (step) => step === 1) / line.length;
  const counts = onesIn(values) >= 0.75 && peers.every((peer) => onesIn(peer) < 0.5);
  const enough = moves >= MIN_VALUES - 1 || (moves >= 3 && values.length >= 2 * MIN_VALUES);
  return (
    (counts || (enough && against <= 0.1)) && peers.every((each) => trendOf(each).against > 0.2)
  );
}

/**
 * Whether a line looks like the index of a sorted or shuffled table: distinct whole numbers, unlike
 * the samples.
 */
function isShuffledIndex(values: number[], peers: number[][], length: number): boolean {
  const isCount = (value: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < 16 * length;
  const differs = (peer: number[]): boolean =>
    !peer.every(Number.isInteger) ||
    new Set(peer).size < 0.75 * peer.length ||
    spreadOf(values) > 4 * spreadOf(peer);
  return (
    values.length >= 2 * MIN_VALUES &&
    values.every(isCount) &&
    new Set(values).size === values.length &&
    peers.every(differs)
  );
}

function kindOf(values: number[], peers: number[][], length: number): Edge['kind'] | undefined {
  if (values.length < MIN_VALUES || peers.length === 0) return undefined;
  if (hasEqualSteps(values)) return peers.every(hasEqualSteps) ? undefined : 'steps';
  if (looksLikeIndex(values, peers) || isShuffledIndex(values, peers, length)) return 'ordered';
  const isNoisy = peers.some((peer) => new Set(peer).size > 4);
  return new Set(values).size <= 2 && isNoisy ? 'codes' : undefined;
}

/** Whether a line's two values are those that labels usually have. */
export function hasClassCodes({ values }: Edge): boolean {
  return CLASS_CODES.some((codes) => values.every((value) => codes.includes(value)));
}

/** Classifies lines from the outside in, stopping at the first that resembles the inner lines. */
function outerOf(lines: number[][], length: number): Pick<Edge, 'kind' | 'values'>[] {
  const found = [];
  for (const [depth, values] of lines.slice(0, DEEPEST_EDGE).entries()) {
    const kind = kindOf(values, lines.slice(depth + 1).slice(-PEERS), length);
    if (!kind) break;
    found.push({ kind, values });
  }
  return found;
}

function lineName(dataset: Dataset, axis: Axis, at: number): string {
  if (axis === 'columns') return dataset.columnTitle?.(at) ?? `column ${at + 1}`;
  if (at === 0) return 'first row';
  return at === dataset.rows - 1 ? 'last row' : `row ${at + 1}`;
}

async function linesIn(dataset: Dataset, axis: Axis, lines: Range): Promise<number[][]> {
  const across = axis === 'rows' ? 'columns' : 'rows';
  const isStored = (axis === 'columns') === (dataset.columnMajor ?? false);
  const affordable = isStored ? Infinity : Math.max(2 * MIN_VALUES, MAX_DECODED / dataset[axis]);
  const length = Math.floor(Math.min(dataset[across], MAX_VALUES, affordable));
  const crop = { ...wholeOf(dataset), [axis]: lines, [across]: { start: 0, end: length } };
  const block = await dataset.read(crop.rows, crop.columns);
  // Where two edges meet, the corner belongs to neither.
  const corner = length > MIN_VALUES ? 1 : 0;
  return rowsOf(axis === 'rows' ? block : transposed(block)).map((line) => [...line].slice(corner));
}

/** Finds where a leading edge repeats, as it does when arrays with headings are stacked. */
async function repeatOf({ axis, at: first }: Edge, dataset: Dataset): Promise<number | undefined> {
  const across = axis === 'rows' ? 'columns' : 'rows';
  let heading: string | undefined;
  for (let start = first; start < dataset[axis]; start += LINES_AT_ONCE) {
    const lines = { start, end: Math.min(dataset[axis], start + LINES_AT_ONCE) };
    const crop = { ...wholeOf(dataset), [axis]: lines, [across]: { start: 0, end: MIN_VALUES } };
    const block = await dataset.read(crop.rows, crop.columns);
    const texts = rowsOf(axis === 'rows' ? block : transposed(block)).map(String);
    const at = texts.indexOf((heading ??= texts[0] ?? ''), start === first ? 1 : 0);
    if (at >= 0) return start + at;
  }
  return undefined;
}

/** A line in equal steps among the samples: one of the first `lines`, or a repeat of an edge. */
async function innerIndex(
  dataset: Dataset,
  axis: Axis,
  lines: number[][],
  edges: Edge[],
  canScan: boolean,
): Promise<Edge | undefined> {
  const within = lines.slice(edges.length, Math.max(0, dataset[axis] - DEEPEST_EDGE));
  const near = within.find((line) => line.length >= 2 * MIN_VALUES && hasEqualSteps(line));
  const heading = canScan ? edges.find(({ kind }) => kind === 'steps') : undefined;
  const [at, values = []] =
    near && !within.every(hasEqualSteps)
      ? [lines.indexOf(near), near]
      : [heading && (await repeatOf(heading, dataset)), heading?.values];
  if (at === undefined) return undefined;
  return { axis, at, leading: true, name: lineName(dataset, axis, at), kind: 'inner', values };
}

/** Several outer columns of bytes beside samples that have fractions are a plaintext or a key. */
async function inputColumns(dataset: Dataset, leading: boolean): Promise<Edge | undefined> {
  const count = Math.min(dataset.columns, LONGEST_INPUT + 1);
  const start = leading ? 0 : dataset.columns - count;
  const read = await linesIn(dataset, 'columns', { start, end: start + count });
  const lines = leading ? read : read.reverse();
  const run = lines.findIndex((line) => !isBytes(line));
  const [values = [], next = []] = [lines[0], lines[run]];
  if (run <= DEEPEST_EDGE || values.length < MIN_VALUES || next.every(Number.isInteger))
    return undefined;
  const first = leading ? 0 : dataset.columns - run;
  const name = `columns ${first + 1} to ${first + run}`;
  return { axis: 'columns', at: leading ? run - 1 : first, leading, name, kind: 'ordered', values };
}

async function edgesAlong(dataset: Dataset, axis: Axis): Promise<Edge[]> {
  const count = dataset[axis];
  const length = dataset[axis === 'rows' ? 'columns' : 'rows'];
  const edges: Edge[] = [];
  const isStored = (axis === 'columns') === (dataset.columnMajor ?? false);
  const endIsFar = isStored && dataset.sequential && count * length > 8 * MAX_DECODED;
  for (const leading of endIsFar ? [true] : [true, false]) {
    const start = leading ? 0 : Math.max(edges.length, count - LINES_READ);
    const end = Math.min(count, start + LINES_READ);
    const read = await linesIn(dataset, axis, { start, end });
    const lines = leading ? read : read.reverse();
    const mayBeInputs =
      axis === 'columns' &&
      dataset.type.startsWith('f') &&
      lines.slice(0, DEEPEST_EDGE + 1).every(isBytes);
    const inputs = mayBeInputs ? await inputColumns(dataset, leading) : undefined;
    if (inputs) edges.push(inputs);
    for (const [depth, line] of inputs ? [] : outerOf(lines, length).entries()) {
      const at = leading ? depth : end - 1 - depth;
      edges.push({ axis, at, leading, name: lineName(dataset, axis, at), ...line });
    }
    const inner = leading ? await innerIndex(dataset, axis, lines, edges, !endIsFar) : undefined;
    if (inner) return [inner];
  }
  return edges;
}

export async function edgesOf(dataset: Dataset): Promise<Edge[]> {
  if (dataset.rowsAreTraces || Math.min(dataset.rows, dataset.columns) < 2) return [];
  return [...(await edgesAlong(dataset, 'columns')), ...(await edgesAlong(dataset, 'rows'))];
}

/** When each file holds one trace, only some files are sampled to look for edges. */
export function isSampledForEdges(index: number, count: number): boolean {
  return count >= MIN_VALUES && index % Math.ceil(count / MAX_VALUES) === 0;
}

/** The first values of a single trace, and its last ones from the end inwards. */
export async function endsOf(dataset: Dataset): Promise<number[][] | undefined> {
  const axis = dataset.rows === 1 ? 'columns' : 'rows';
  const length = dataset[axis];
  if (dataset.rows * dataset.columns !== length || length < 2 * LINES_READ) return undefined;
  if (dataset.unit !== undefined && dataset.rowsAreTraces) return undefined;
  const ends = [];
  for (const start of [0, length - LINES_READ]) {
    ends.push((await linesIn(dataset, axis, { start, end: start + LINES_READ })).flat());
  }
  ends[1]?.reverse();
  return ends;
}

/** Finds the edges that one-trace files share. `first` is the shape of one of them. */
export function edgesAcross(
  ends: number[][][],
  first: Pick<Dataset, 'rows' | 'columns'>,
  count: number,
): Edge[] {
  const axis = first.rows === 1 ? 'columns' : 'rows';
  return [true, false].flatMap((leading) => {
    const lines = Array.from({ length: LINES_READ }, (_, depth) =>
      ends.map((own) => own[leading ? 0 : 1]?.[depth] ?? NaN),
    );
    return outerOf(lines, count).map((line, depth): Edge => {
      const at = leading ? depth : first[axis] - 1 - depth;
      const name = depth === 0 ? `${leading ? 'first' : 'last'} value` : `value ${at + 1}`;
      return { axis, at, leading, name, ...line };
    });
  });
}

/** The values in an array's first corner, if they vary enough to identify the array. */
export async function fingerprintOf(dataset: Dataset): Promise<string | undefined> {
  const [rows, columns] = [Math.min(dataset.rows, LINES_READ), Math.min(dataset.columns, 32)];
  if (Math.min(rows, columns) < 4) return undefined;
  const lines = rowsOf(await dataset.read({ start: 0, end: rows }, { start: 0, end: columns })).map(
    String,
  );
  return new Set(lines).size === rows ? lines.join(';') : undefined;
}

/** The rectangle that remains when these edges are cropped off. */
export function inside(whole: Crop, edges: Edge[]): Crop {
  const crop = { rows: { ...whole.rows }, columns: { ...whole.columns } };
  for (const { axis, at, leading } of edges) {
    if (leading) crop[axis].start = Math.max(crop[axis].start, at + 1);
    else crop[axis].end = Math.min(crop[axis].end, at);
  }
  return crop;
}
