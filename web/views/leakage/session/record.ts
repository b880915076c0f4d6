/** What is remembered of a test besides its numbers. It is plain data, with no file's contents. */
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import type { Capture, CaptureSpec, Inspection } from '../../../core/trace-files/capture.ts';
import { captureRecordOf } from '../../../core/trace-files/captureRecord.ts';
import type { CaptureRecord, NamedFile } from '../../../core/trace-files/captureRecord.ts';
import type { Manifest } from '../../../core/trace-files/manifest.ts';
import type { Settings } from '../../../core/statistics/result.ts';
import type { Provenance } from '../../../ui/plots/lanes.ts';
import { typeName } from '../../../core/statistics/captions.ts';

export type { CaptureRecord, NamedFile };

/** What a test is run on, and how. */
export interface TestSetup {
  name: string;
  provenance: Provenance;
  inspection: Inspection;
  capture: Capture;
  settings: Settings;
  /** What the user asked for, if a search then found `settings`. */
  searchedFrom?: Settings;
  /** The traces are a sample set's, so their clock is known. */
  clocked: boolean;
  /** The choices of the capture that the files made, and not the user. */
  detected?: string[];
}

/** A result that was opened from a JSON may lack the optional parts. */
export interface TestRecord {
  provenance: Provenance;
  /** The traces are a sample set's, so their clock is known. */
  clocked: boolean;
  settings: Settings;
  capture?: CaptureRecord;
  manifest?: Manifest;
  classNote?: string;
  /** What a reader should know about when the manifest's hashes were taken. */
  hashNote?: string;
  /** For a merge of partial results: the command's arguments. */
  mergedBy?: string[];
  /** The warnings that could hide a leak. */
  doubts: string[];
}

export function without(object: object, names: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));
}

export function recordOf(setup: TestSetup): TestRecord {
  const { provenance, clocked, settings, capture, inspection, detected } = setup;
  return {
    ...{ provenance, clocked, settings },
    capture: {
      ...captureRecordOf(capture),
      format: inspection.format,
      type: inspection.shape && typeName(inspection.shape.type),
      detected,
    },
    manifest: capture.manifest,
    classNote: capture.classNote,
    doubts: capture.doubts,
  };
}

export function choicesOf(capture: CaptureRecord): Record<string, unknown> {
  return without(capture, ['files', 'format', 'traces', 'samples', 'type', 'detected', 'layout']);
}

function isNamedFile(value: unknown): value is NamedFile {
  return typeof value === 'object' && value !== null && 'path' in value && 'size' in value;
}

/** Folder names may differ, since a folder can be renamed, or its files chosen without it. */
function counterpart(wanted: NamedFile, sameName: readonly FileRef[]): FileRef | undefined {
  const tail = wanted.path.split('/').reverse();
  const shared = ({ path }: FileRef): number => {
    const own = path.split('/').reverse();
    const differs = tail.findIndex((name, depth) => name !== own[depth]);
    return differs < 0 ? tail.length : differs;
  };
  const most = sameName.reduce((best, file) => Math.max(best, shared(file)), 0);
  const closest = sameName.filter((file) => shared(file) === most);
  return closest.length === 1 ? closest[0] : closest.find(({ path }) => path === wanted.path);
}

/** The recorded choices on files that were chosen again, and any that are missing or have changed. */
export function specOf(
  { capture, manifest }: Pick<TestRecord, 'capture' | 'manifest'>,
  chosen: FileRef[],
): { spec: CaptureSpec; missing: string[] } {
  if (!capture) return { spec: { files: chosen }, missing: [] };
  const keyOf = ({ path, size }: NamedFile): string => `${size} ${path.split('/').at(-1)}`;
  const byName = new Map<string, FileRef[]>();
  for (const file of chosen) byName.set(keyOf(file), [...(byName.get(keyOf(file)) ?? []), file]);

  const unused = new Set(
    manifest?.files.flatMap(({ path, role }) => (role === 'unused' ? path : [])),
  );
  const missing = new Set<string>();
  const pathsGiven = new Map<FileRef, string>();
  function matchingFile(wanted: NamedFile): FileRef | undefined {
    const file = counterpart(wanted, byName.get(keyOf(wanted)) ?? []);
    // One traces.npy cannot stand for both fixed/traces.npy and random/traces.npy.
    if (!file || (pathsGiven.get(file) ?? wanted.path) !== wanted.path) {
      if (!unused.has(wanted.path)) missing.add(wanted.path);
      return undefined;
    }
    pathsGiven.set(file, wanted.path);
    // Under its recorded path, by which the other choices name it.
    return { ...file, path: wanted.path };
  }

  const files = capture.files.flatMap((file) => matchingFile(file) ?? []);
  const choices = JSON.parse(JSON.stringify(choicesOf(capture)), (_, value: unknown) =>
    isNamedFile(value) ? matchingFile(value) : value,
  ) as object;
  return { spec: { ...choices, files }, missing: [...missing] };
}
