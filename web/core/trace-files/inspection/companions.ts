/** Finds the labels and inputs that belong to particular trace files of a manifest. */
import type { CaptureSpec } from '../capture.ts';
import { nameMatchScore } from '../classes/nameMatch.ts';
import { mayBeTraces, type ManifestFile } from '../manifest.ts';
import { suggestsCompanion } from '../names.ts';
import { groupedBy, patternOf } from '../numbering.ts';
import { baseName, folderOf } from '../paths.ts';

const stemOf = (path: string): string => path.replace(/\.\w+$/, '');

function firstOfEachSeries(files: ManifestFile[]): Map<string, string> {
  const series = groupedBy(
    files.map(({ path }) => path),
    (path) => folderOf(path) + patternOf(baseName(path)),
  );
  return new Map(Array.from(series, ([name, [first = name]]) => [name, stemOf(first)]));
}

/**
 * The files among `rest` that are named for the traces that are `leaving`. They must leave too, or
 * the remaining traces would take them as their labels.
 */
export function companionsOf(
  spec: CaptureSpec,
  leaving: ManifestFile[],
  rest: ManifestFile[],
): string[] {
  const unused = new Set(spec.roles?.unused);
  // A series that was passed over is unused only while the chosen one is there.
  const isPassedOver = ({ role, path }: ManifestFile): boolean =>
    spec.series !== undefined && role === 'unused' && !unused.has(path) && !suggestsCompanion(path);
  const isTraces = (file: ManifestFile): boolean => mayBeTraces(file) || isPassedOver(file);
  const staying = firstOfEachSeries(rest.filter(isTraces));
  const own = [...staying.values()];
  const contrasts = [...firstOfEachSeries(leaving.filter(isTraces))].flatMap(([name, rival]) =>
    staying.has(name) || own.length === 0 ? [] : { own, rival },
  );
  return rest
    .filter((file) => !isTraces(file) && nameMatchScore(stemOf(file.path), contrasts, false) < 0)
    .map(({ path }) => path);
}
