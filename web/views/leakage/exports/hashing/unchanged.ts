/** Evidence that the files which are hashed are those that were tested. */
import type { Settings, TvlaResult } from '../../../../core/statistics/result.ts';
import type { FileRef } from '../../../../core/trace-files/bytes.ts';
import { namedFile } from '../../../../core/trace-files/captureRecord.ts';
import type { NamedFile } from '../../../../core/trace-files/captureRecord.ts';
import type { Finding } from '../../results/findings.ts';
import { hasCurves } from '../../saved/consistency.ts';

/** A result that was merged from parts differs in its last digits. */
const TOLERANCE = 1e-7;

const isClose = (a = NaN, b = NaN): boolean =>
  Object.is(a, b) || Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(a));

/** The paths of the files whose time of last change is not the recorded one, or was not recorded. */
export function touchedFiles(files: FileRef[], recorded: NamedFile[]): string[] {
  const times = new Map(recorded.map(({ path, modified }) => [path, modified]));
  return files
    .filter((file) => namedFile(file).modified !== times.get(file.path))
    .map(({ path }) => path);
}

/** A cancelled run read only the first of its traces. */
export function settingsAsRun({ status, record: { settings }, result }: Finding): Settings {
  if (status === 'done') return settings;
  const start = settings.traces?.start ?? 0;
  const { tested, pairs } = result;
  const traces = { start, end: start + tested.traceCount };
  // A search stopped in one of its trials.
  const trial = {
    search: undefined,
    steps: tested.preprocessed?.steps,
    pairs: pairs && { maxLag: pairs.maxLag },
  };
  return { ...settings, traces, ...(settings.search && trial) };
}

export function isSameResult(again: TvlaResult, result: TvlaResult): boolean {
  if (again.classCounts.join() !== result.classCounts.join()) return false;
  if (again.sampleCount !== result.sampleCount) return false;
  return result.orders.every(({ t, peak }, index) => {
    const own = again.orders[index];
    return hasCurves(result)
      ? t.every((value, at) => isClose(value, own?.t[at]))
      : isClose(peak?.t, own?.peak?.t);
  });
}
