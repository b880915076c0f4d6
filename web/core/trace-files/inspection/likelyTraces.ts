/** Tells traces from the labels, plaintexts and keys that are kept beside them. */
import type { Dataset } from '../container.ts';
import { suggestsCompanion, suggestsTraces } from '../names.ts';

/** A name that suggests traces counts as much as being this many times larger. */
const WEIGHT_OF_NAME = 64;
const LONGEST_INPUT_BYTES = 256;

/** A dataset, with the number of files in the series that it was found in. */
export interface Candidate {
  name: string;
  dataset: Pick<Dataset, 'rows' | 'columns' | 'type' | 'rowsAreTraces'>;
  files: number;
}

const isVector = ({ dataset }: Candidate): boolean => dataset.rows === 1 || dataset.columns === 1;
const elementsOf = ({ dataset }: Candidate): number => dataset.rows * dataset.columns;

function weightOf(candidate: Candidate): number {
  const { name, files } = candidate;
  const hint = Number(suggestsTraces(name)) - Number(suggestsCompanion(name));
  return elementsOf(candidate) * files * WEIGHT_OF_NAME ** hint;
}

function isCompanion(other: Candidate, main: Candidate): boolean {
  const [a, b] = [other.dataset, main.dataset];
  const alike = a.type === b.type && (a.columns === b.columns || a.rows === b.rows);
  if (suggestsCompanion(other.name) && !(suggestsCompanion(main.name) && alike)) return true;
  if (elementsOf(other) === 1 && elementsOf(main) > 1) return true;
  const traceCount = main.files * (isVector(main) ? 1 : b.rows);
  const hasOneForEach = isVector(other) && other.files === 1 && elementsOf(other) === traceCount;
  if (hasOneForEach && elementsOf(other) !== elementsOf(main)) return true;
  if (a.rowsAreTraces && b.rowsAreTraces && a.type === b.type) return false;
  if (isVector(other)) {
    return !isVector(main) || (other.files === 1 && elementsOf(other) !== elementsOf(main));
  }
  const isNarrow = a.columns <= LONGEST_INPUT_BYTES && a.columns !== b.columns;
  const isInput = a.type !== b.type ? !a.type.startsWith('f') : 4 * a.columns <= b.columns;
  return isNarrow && isInput && !suggestsTraces(other.name);
}

/** Those that look like traces, in the order given. */
export function likelyTraces<T extends Candidate>(candidates: T[]): T[] {
  const [first] = candidates;
  if (!first) return [];
  const main = candidates.reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a), first);
  return candidates.filter((other) => other === main || !isCompanion(other, main));
}

export function likelyDatasets(datasets: Dataset[]): Dataset[] {
  const candidates = datasets
    .filter(({ rows, columns }) => rows * columns > 0)
    .map((dataset) => ({ name: dataset.name, dataset, files: 1 }));
  return likelyTraces(candidates).map(({ dataset }) => dataset);
}
