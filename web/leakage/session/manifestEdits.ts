/** What a change to the manifest's table means for the capture's choices. */
import type { CaptureSpec, Choices, Inspection } from '../../traces/capture.ts';
import type { ManifestFile } from '../../traces/manifest.ts';
import { patternOf } from '../../traces/numbering.ts';

const pathsOf = (files: ManifestFile[]): string[] => files.map(({ path }) => path);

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
  const kept = (own: ManifestFile['role']): string[] =>
    pathsOf(others.filter((file) => file.role === own));
  const unused = (spec.roles?.unused ?? []).filter((path) => !changed.has(path));
  const roles = {
    traces:
      role === 'traces'
        ? [...kept('traces'), ...changed]
        : (spec.roles?.traces ?? []).filter((path) => !changed.has(path)),
    unused: role === 'unused' ? [...unused, ...changed] : unused,
    labels:
      role === 'labels' ? [...changed] : spec.roles?.labels?.filter((path) => !changed.has(path)),
  };
  const [first] = files;
  if (role !== 'labels' || !first) {
    return {
      roles,
      classes: files.some((file) => file.role === 'labels') ? undefined : spec.classes,
    };
  }
  const file = files.length === 1 ? spec.files.find(({ path }) => path === first.path) : undefined;
  const name = files.length === 1 ? first.path : patternOf(first.path);
  return { roles, classes: file ? { kind: 'labels', file } : { kind: 'field', name } };
}

/** With `isLastButOne`, whichever files have no class yet take the other. */
export function withClass(
  { manifest }: Inspection,
  files: ManifestFile[],
  side: 'fixed' | 'random',
  isLastButOne: boolean,
): Choices {
  const changed = new Set(pathsOf(files));
  const other = side === 'fixed' ? 'random' : 'fixed';
  const sideOf = (file: ManifestFile): ManifestFile['class'] => {
    if (changed.has(file.path)) return side;
    const isOpen = file.class === undefined || file.class === 'both';
    return isOpen && isLastButOne ? other : file.class;
  };
  const traces = manifest.files.filter(({ role }) => role === 'traces' || role === 'undecided');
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
  const isRemoved = (path: string): boolean =>
    path.split('/').some((_, depth, parts) => removed.has(parts.slice(0, depth + 1).join('/')));
  const left = spec.files.filter(({ path }) => !isRemoved(path));
  const { roles, classes } = withRole(spec, inspection, files, 'unused');
  return { files: left, classes, roles: left.length < spec.files.length ? spec.roles : roles };
}
