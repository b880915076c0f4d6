/** From the options that describe a capture to its specification. */
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import type { CaptureSpec, RawLayout } from '../../web/core/trace-files/capture.ts';
import { filesFromDisk } from '../../web/core/trace-files/node.ts';
import { patternOf } from '../../web/core/trace-files/numbering.ts';
import type { CaptureOptions } from './captureOptions.ts';
import { withRoles } from './roles.ts';

function rawLayout({ raw, samples, offset }: CaptureOptions): RawLayout | undefined {
  if (raw === undefined) {
    if ((samples ?? offset) === undefined) return undefined;
    throw new Error('--samples and --offset need --raw. To test some samples only, use --window.');
  }
  if (samples === undefined) throw new Error('--raw needs --samples, the length of a trace.');
  return { dtype: raw, samples, offset: offset ?? 0 };
}

async function twoSets(paths: string[], { fixed, random }: CaptureOptions): Promise<CaptureSpec> {
  if (!fixed || !random) throw new Error('--fixed and --random need each other.');
  if (paths.length > 0)
    throw new Error(`${paths[0]} is in neither set. Give it after --fixed or --random.`);
  const [fixedFiles, randomFiles] = [await filesFromDisk(fixed), await filesFromDisk(random)];
  const sources = new Set(fixedFiles.map(({ source }) => source));
  const shared = randomFiles.find(({ source }) => sources.has(source));
  if (shared) throw new Error(`${shared.path} is in both the fixed set and the random set.`);
  return {
    files: [...fixedFiles, ...randomFiles],
    classes: { kind: 'files', fixed: fixedFiles.map(({ path }) => path) },
  };
}

async function withClasses(files: FileRef[], options: CaptureOptions): Promise<CaptureSpec> {
  const { labels, labelField, alternate } = options;
  if (alternate) return { files, classes: { kind: 'alternate', first: alternate } };
  const [file, ...others] = await filesFromDisk(labels ?? []);
  if (!file)
    return {
      files,
      classes: labelField === undefined ? undefined : { kind: 'field', name: labelField },
    };
  const odd = others.find(({ path }) => patternOf(path) !== patternOf(file.path));
  if (odd) {
    throw new Error(
      `--labels needs one file or one numbered series, but has ${file.path} and ${odd.path}. Give other labels with the traces, without --labels.`,
    );
  }
  const classes = { kind: 'labels', file, field: labelField } as const;
  if (others.length === 0 || files.length === 0) return { files, classes };
  return {
    files: [...files, ...others],
    classes,
    roles: { labels: others.map(({ path }) => path) },
  };
}

/** `files` are those that `paths` stand for. */
export async function specOf(
  paths: string[],
  files: FileRef[],
  options: CaptureOptions,
): Promise<CaptureSpec> {
  const { series, join, channel, transpose, pairBy, swap, skipIndex, keepIndex } = options;
  const index = (skipIndex && 'skip') ?? (keepIndex && 'keep');
  const layout = {
    raw: rawLayout(options),
    series,
    join,
    channel,
    index,
    transpose,
    pairBy,
    swap,
  } as const;
  const inSets = options.fixed ?? options.random;
  const spec = await withRoles(
    inSets ? await twoSets(paths, options) : await withClasses(files, options),
    options,
  );
  if (spec.files.length === 0)
    throw new Error('Give the traces: files, a folder, or --fixed and --random.');

  const [dataset, random, ...more] = options.dataset ?? [];
  if (dataset === undefined || random === undefined) return { ...spec, ...layout, dataset };
  if (more.length > 0) throw new Error('--dataset is given once, or twice for fixed and random.');
  if (spec.classes)
    throw new Error('Two datasets are the two classes, so no other classes can be given.');
  return { ...spec, ...layout, classes: { kind: 'datasets', fixed: dataset, random } };
}
