/** Chooses which of a file's datasets hold the traces. */
import { formatNumber } from '../../text/numbers.ts';
import { TraceError } from '../bytes.ts';
import type { CaptureSpec } from '../capture.ts';
import type { Container, Dataset } from '../container.ts';
import { Question } from '../errors.ts';
import { likelyDatasets } from './likelyTraces.ts';
import { listed, quoted } from '../messages.ts';
import { classNamed, suggestsTraces } from '../names.ts';
import { patternOf } from '../numbering.ts';

/** Finds the exact name, or else one that differs in case, a leading slash or `.npy`. */
export function byName<T extends { name: string }>(items: T[], name: string): T | undefined {
  const plain = (text: string): string => text.replace(/^\/|\.npy$/g, '').toLowerCase();
  return (
    items.find((item) => item.name === name) ??
    items.find((item) => plain(item.name) === plain(name))
  );
}

const sizeOf = ({ rows, columns }: Dataset): string =>
  `${formatNumber(rows)} × ${formatNumber(columns)}`;

function described(datasets: Dataset[]): string {
  return listed(datasets.map((dataset) => `${dataset.name} (${sizeOf(dataset)})`));
}

function noTraces(container: Container, path: string): TraceError {
  const cause =
    container.datasets.length > 0
      ? `it has only ${described(container.datasets)}`
      : 'it has no array of numbers';
  return new TraceError([`${path} holds no traces: ${cause}.`, ...container.warnings].join(' '));
}

/**
 * In the later files of a series, the dataset may have another number, or any name if it is the
 * only one.
 */
export function datasetNamed(
  container: Container,
  name: string,
  path: string,
  isLater: boolean,
): Dataset {
  const { datasets } = container;
  if (datasets.length === 0) throw noTraces(container, path);
  const similar = datasets.filter(
    (dataset) => datasets.length === 1 || patternOf(dataset.name) === patternOf(name),
  );
  const found = byName(datasets, name) ?? (isLater && similar.length === 1 && similar[0]);
  if (found) return found;
  const skipped = container.warnings.filter((warning) => warning.includes(name));
  const text = `${path} has no dataset ${quoted(name)}. It has ${described(datasets)}.`;
  throw new Question('dataset', [text, ...skipped].join(' '));
}

/** The spec, with its dataset filled in, or with a fixed and a random one as its classes. */
export function withDatasets(spec: CaptureSpec, container: Container, path: string): CaptureSpec {
  const exact = (name: string): string => datasetNamed(container, name, path, false).name;
  if (spec.classes?.kind === 'datasets') {
    const [fixed, random] = [exact(spec.classes.fixed), exact(spec.classes.random)];
    if (fixed === random) {
      throw new Question('classes', `${quoted(fixed)} is chosen as both the fixed and random set.`);
    }
    return { ...spec, classes: { kind: 'datasets', fixed, random } };
  }
  if (spec.dataset !== undefined) return { ...spec, dataset: exact(spec.dataset) };

  const likely = likelyDatasets(container.datasets);
  if (likely.length === 0) throw noTraces(container, path);
  const named = likely.filter(({ name }) => suggestsTraces(name));
  const best = named.length > 0 ? named : likely;
  const [fixed, random] = [0, 1].map((set) => best.find(({ name }) => classNamed(name) === set));
  if (best.length === 2 && fixed && random && !spec.classes) {
    return { ...spec, classes: { kind: 'datasets', fixed: fixed.name, random: random.name } };
  }
  if (best.length === 1) return { ...spec, dataset: best[0]?.name };
  throw new Question(
    'dataset',
    `${path} has ${best.length} datasets that could be the traces: ${described(best)}. Choose one.`,
    {
      options: '--dataset NAME, or twice for a fixed and a random set',
      answers: best.map((dataset) => ({
        label: dataset.name,
        detail: sizeOf(dataset),
        choices: { dataset: dataset.name },
      })),
    },
  );
}
