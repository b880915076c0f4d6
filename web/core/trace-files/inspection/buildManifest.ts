/** Builds the manifest from whatever an inspection has found so far. */
import type { Arrangement } from './arrange.ts';
import { hasClasses } from '../capture.ts';
import type { Inspection } from '../capture.ts';
import type { LabelCandidate } from '../classes/candidates.ts';
import type { Manifest, ManifestFile } from '../manifest.ts';
import { suggestsClasses, suggestsCompanion } from '../names.ts';
import { classIn } from './series.ts';
import type { Source } from '../source.ts';

/** Each is set when the inspection gets that far. */
export interface Progress {
  sources?: Source[];
  candidates?: Source[];
  chosen?: Source[];
  traces?: Arrangement;
  labelCandidate?: LabelCandidate;
}

function layoutOf({ parts }: Arrangement, { format, datasets, spec }: Inspection): string {
  const names = [...new Set(parts.map(({ dataset }) => dataset))];
  const [first] = parts;
  const line = first?.transposed ? 'column' : 'row';
  const place =
    spec.channel !== undefined
      ? `one trace in ${line} ${spec.channel} of each file`
      : parts.every(({ traceCount }) => traceCount === 1)
        ? 'one trace in each file'
        : `a trace in each ${line}`;
  const dataset = datasets.length > 1 && names.length <= 2 ? `dataset ${names.join(' and ')}` : [];
  // Where the format itself says where the traces are, they need not be the file's rows.
  return [format ?? [], dataset, first?.isArranged && first.traceCount > 1 ? [] : place]
    .flat()
    .join(', ');
}

export function manifestOf(progress: Progress, found: Inspection, culprit?: string): Manifest {
  const { sources = found.spec.files, candidates, chosen, traces, labelCandidate } = progress;
  const files = new Map<string, ManifestFile>();
  function add(
    { path, size }: Pick<Source, 'path' | 'size'>,
    role: ManifestFile['role'],
  ): ManifestFile {
    const file = files.get(path) ?? { path, size, role, ...(path === culprit && { faulty: true }) };
    files.set(path, file);
    return file;
  }

  let start = 0;
  for (const { source, traceCount } of traces?.parts ?? []) {
    const file = add(source, 'traces');
    file.count = (file.count ?? 0) + traceCount;
    const classes = found.capture?.classes.subarray(start, (start += traceCount));
    if (!classes || !hasClasses(found)) continue;
    const own = !classes.includes(1) ? 'fixed' : classes.includes(0) ? 'both' : 'random';
    file.class = (file.class ?? own) === own ? own : 'both';
  }
  for (const source of chosen ?? candidates ?? []) add(source, chosen ? 'traces' : 'undecided');

  if (!found.capture && found.spec.classes?.kind === 'files') {
    const sideOf = classIn(found.spec.classes);
    for (const source of chosen ?? candidates ?? []) {
      const side = sideOf(source);
      if (side !== undefined)
        add(source, 'traces').class = (side === 0) === !found.spec.swap ? 'fixed' : 'random';
    }
  }

  const labels = labelCandidate?.sidecar?.files ?? [];
  for (const { source, traceCount } of labels) {
    add(source, 'labels').count = labels.length === 1 ? labelCandidate?.field.count : traceCount;
  }
  if (found.spec.classes?.kind === 'labels') add(found.spec.classes.file, 'labels');
  const unused = new Set(found.spec.roles?.unused);
  for (const source of sources) {
    const isOpen = !found.capture && !found.spec.classes && !unused.has(source.path);
    // Until the classes are found, a file that is named for them is likely to give them.
    if (isOpen && suggestsClasses(source.path) && suggestsCompanion(source.path))
      add(source, 'labels');
    else add(source, candidates || unused.has(source.path) ? 'unused' : 'undecided');
  }
  return { files: [...files.values()], layout: traces && layoutOf(traces, found) };
}
