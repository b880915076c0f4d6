/** What a change to the manifest's table means for the capture's choices. */
import type { CaptureSpec, Choices, Inspection } from '../../../core/trace-files/capture.ts';
import { companionsOf } from '../../../core/trace-files/inspection/companions.ts';
import { mayBeTraces, type ManifestFile } from '../../../core/trace-files/manifest.ts';
import { patternOf } from '../../../core/trace-files/numbering.ts';
import { holdersOf } from '../../../core/trace-files/paths.ts';

const pathsOf = (files: { path: string }[]): string[] => files.map(({ path }) => path);

/**
 * The manifest with the edits that its inspection does not show, because the files are still being
 * read or a question is open. The next edit builds on it, so that quick edits do not undo each other.
 */
export function withEdits(spec: CaptureSpec, inspection: Inspection, isStale: boolean): Inspection {
  const { roles = {}, classes, swap } = spec;
  const given = new Map<string, Partial<ManifestFile>>();
  for (const role of ['traces', 'labels', 'unused'] as const)
    for (const path of roles[role] ?? []) given.set(path, { role });
  if (isStale && classes?.kind === 'files') {
    for (const side of ['fixed', 'random'] as const) {
      const shown = (side === 'fixed') === !swap ? 'fixed' : 'random';
      for (const path of classes[side] ?? []) given.set(path, { ...given.get(path), class: shown });
    }
  }
  const present = new Set(pathsOf(spec.files));
  const gone = new Set(pathsOf(inspection.spec.files).filter((path) => !present.has(path)));
  const files = inspection.manifest.files
    .filter(({ path }) => !holdersOf(path).some((holder) => gone.has(holder)))
    .map((file) =>
      isStale || file.role === 'undecided' ? { ...file, ...given.get(file.path) } : file,
    );
  return { ...inspection, manifest: { ...inspection.manifest, files } };
}

/** The choices that were made for one set of traces, and may be wrong for another. */
export function forOtherTraces({ files, classes }: CaptureSpec): Choices {
  const wasAdded =
    classes?.kind === 'labels' && !files.some(({ path }) => path === classes.file.path);
  const staysRight = wasAdded || classes?.kind === 'alternate' || classes?.kind === 'files';
  const open = { transpose: undefined, channel: undefined, index: undefined, pairBy: undefined };
  return { ...open, classes: staysRight ? classes : undefined };
}

/** Once one role is set, the other trace files keep the roles that the table shows. */
export function withRole(
  spec: CaptureSpec,
  { manifest }: Inspection,
  files: ManifestFile[],
  role: 'traces' | 'labels' | 'unused',
): Choices {
  const changed = new Set(pathsOf(files));
  const others = manifest.files.filter(({ path }) => !changed.has(path));
  if (role === 'unused') for (const path of companionsOf(spec, files, others)) changed.add(path);
  const kept = (own: ManifestFile['role']): string[] =>
    pathsOf(others.filter((file) => file.role === own));
  const unchanged = (paths: string[] = []): string[] => paths.filter((path) => !changed.has(path));
  const { roles: old = {}, classes } = spec;
  const roles = {
    traces: role === 'traces' ? [...kept('traces'), ...changed] : unchanged(old.traces),
    unused: [...unchanged(old.unused), ...(role === 'unused' ? changed : [])],
    labels: unchanged(old.labels),
  };
  const [first] = files;
  if (role !== 'labels' || !first) {
    const wereLabels = manifest.files.some(
      (file) => file.role === 'labels' && changed.has(file.path),
    );
    return { roles, classes: wereLabels ? undefined : classes };
  }
  const pattern = patternOf(first.path);
  const labels = [...kept('labels').filter((path) => patternOf(path) === pattern), ...changed];
  const picked = classes?.kind === 'labels' ? classes.file : [];
  const file = spec.files.concat(picked).find(({ path }) => path === first.path);
  const name = labels.length === 1 ? first.path : pattern;
  return {
    roles: { ...roles, labels },
    classes: file && labels.length === 1 ? { kind: 'labels', file } : { kind: 'field', name },
  };
}

/** With `fillsTheRest`, whichever files have no class yet take the other. */
export function withClass(
  { manifest }: Inspection,
  files: ManifestFile[],
  side: 'fixed' | 'random',
  fillsTheRest: boolean,
): Choices {
  const changed = new Set(pathsOf(files));
  const other = side === 'fixed' ? 'random' : 'fixed';
  const sideOf = (file: ManifestFile): ManifestFile['class'] => {
    if (changed.has(file.path)) return side;
    const isOpen = file.class === undefined || file.class === 'both';
    return isOpen && fillsTheRest ? other : file.class;
  };
  const traces = manifest.files.filter(mayBeTraces);
  const [fixed = [], random = []] = ['fixed', 'random'].map((own) =>
    pathsOf(traces.filter((file) => sideOf(file) === own)),
  );
  return { classes: { kind: 'files', fixed, random }, swap: false };
}

/** Part of an archive cannot be taken out of it, and is only left unused. */
export function withoutFiles(
  spec: CaptureSpec,
  inspection: Inspection,
  files: ManifestFile[],
): Partial<CaptureSpec> {
  const removed = new Set(pathsOf(files));
  const left = spec.files.filter(({ path }) => !holdersOf(path).some((each) => removed.has(each)));
  const { roles = {}, classes } = withRole(spec, inspection, files, 'unused');
  // A file that is added later under the same name must not inherit a role or a class.
  const remaining = new Set(pathsOf(left));
  const present = (paths: string[] = []): string[] =>
    paths.filter((path) => !removed.has(path) || holdersOf(path).some((at) => remaining.has(at)));
  return {
    files: left,
    roles: { ...roles, unused: present(roles.unused) },
    classes:
      classes?.kind === 'files'
        ? { kind: 'files', fixed: present(classes.fixed), random: present(classes.random) }
        : classes,
    // It still applies to the files that stay.
    swap: classes || !spec.classes ? spec.swap : undefined,
  };
}
